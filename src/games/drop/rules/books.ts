import type { Rules } from "../../../core/rules.ts";
import { lessonRules, rules, sprintRules } from "./rules.ts";

export const books: readonly Rules[] = [rules, sprintRules, lessonRules];
