import { problemsIn } from "../../core/input-error.ts";
import type { text } from "./en.ts";

export const problem = problemsIn<keyof typeof text.problems>("shell");
