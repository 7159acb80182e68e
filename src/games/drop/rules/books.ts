import type { Rules } from "../../../core/rules.ts";
import { rules, sprintRules } from "./rules.ts";

export const books: readonly Rules[] = [rules, sprintRules];
