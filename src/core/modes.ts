import type { Rules } from "./rules.ts";

/** The mode of options that name none. */
export const MAIN_MODE = "main";

/** Options choose their rule book by `mode`, so a run, a link or a menu's choice needs nothing else to find it. */
export const modeOf = (options: unknown): unknown => (options as { mode?: unknown } | null)?.mode ?? MAIN_MODE;

export const ruleBookFor = (
  ruleBooks: readonly Rules[],
  { game, options }: { game: string; options: unknown },
): Rules | undefined => ruleBooks.find((rules) => rules.game === game && rules.mode === modeOf(options));
