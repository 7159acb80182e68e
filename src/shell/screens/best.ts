import type { Game } from "../../platform/game.ts";
import type { Archive } from "../data/archive.ts";
import { modeFor } from "../data/modes.ts";
import { contestOf, inContest } from "../data/records.ts";
import { optionsOf } from "../data/settings.ts";
import { bestText } from "./run-names.ts";
import { useArchive } from "./services.ts";

/** The score to beat in what the game's Play would start. Other modes and options score on other scales. */
export function bestIn({ history, settings }: Archive, game: Game): string | undefined {
  const options = optionsOf(settings.current.value, game);
  return bestText(inContest(history.results.value, contestOf(modeFor(game, options), options)));
}

export const useBest = (game: Game): string | undefined => bestIn(useArchive(), game);
