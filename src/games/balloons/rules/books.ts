import type { Rules } from "../../../core/rules.ts";
import { carnivalRules, endlessRules } from "./carnival/rules.ts";
import { rules } from "./rules.ts";
import { sprintRules } from "./sprint.ts";

export const books: readonly Rules[] = [rules, sprintRules, carnivalRules, endlessRules];
