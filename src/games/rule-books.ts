import type { Rules } from "../core/rules.ts";
import type { GameText } from "../platform/text/game-text.ts";

/** Every mode of every game without its view, for the command line. */
export const ruleBooks: readonly Rules[] = Object.values(
  import.meta.glob<readonly Rules[]>("./*/rules/books.ts", { eager: true, import: "books" }),
).flat();

const catalogues = import.meta.glob<GameText>("./*/text/en.ts", { eager: true, import: "text" });

export const textOf = (game: string): GameText => catalogues[`./${game}/text/en.ts`];
