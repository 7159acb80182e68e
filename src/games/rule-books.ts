import type { Rules } from "../core/rules.ts";

/** Every game's rules without its view, for the command line. */
export const ruleBooks: readonly Rules[] = Object.values(
  import.meta.glob<Rules>("./*/rules/rules.ts", { eager: true, import: "rules" }),
);
