import * as v from "valibot";
import { modeOf } from "../../core/modes.ts";
import type { Game, Mode } from "../../platform/game.ts";

export const findGame = (games: readonly Game[], id: string | undefined): Game | undefined =>
  games.find((game) => game.id === id);

export const findMode = ({ modes }: Pick<Game, "modes">, id: unknown): Mode | undefined =>
  modes.find(({ rules }) => rules.mode === id);

/** The mode of options that are known to be the game's own. */
export const modeFor = (game: Pick<Game, "modes">, options: unknown): Mode => findMode(game, modeOf(options)) as Mode;

/** Options that have been in storage, if the game still takes them. */
export function checkedOptions(game: Pick<Game, "modes">, stored: unknown): unknown {
  const mode = findMode(game, modeOf(stored));
  const parsed = mode && v.safeParse(mode.rules.options, stored);
  return parsed?.success ? parsed.output : undefined;
}
