import type { Rules } from "../../../core/rules.ts";
import { rules } from "./rules.ts";

export const books: readonly Rules[] = [rules];
