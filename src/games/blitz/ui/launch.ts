import type { Lobby } from "../../../platform/game.ts";
import { CAMPAIGN, type Collection } from "../data/collections.ts";
import { optionsFor, startOf } from "../levels/level.ts";
import type { PuzzleOptions } from "../rules/options.ts";
import { shotsIn } from "../solver/solver.ts";
import { setBookmark } from "./bookmark.ts";
import { MAP_SCREEN } from "./screens.ts";
import { useSolver } from "./use-solver.ts";

interface Launcher {
  /** True while a par is being worked out. */
  isBusy: boolean;
  launch(collection: Collection, index: number): void;
}

/** Starts puzzles. One from outside the campaign first gets its par from the solver. */
export function useLauncher(lobby: Pick<Lobby<PuzzleOptions>, "start">): Launcher {
  const solver = useSolver();
  const start = (options: PuzzleOptions): void => lobby.start(options, { kind: "puzzle", from: MAP_SCREEN });
  return {
    isBusy: solver.isBusy,
    launch({ id, levels }, index) {
      setBookmark(id, index);
      const level = levels[index];
      const options = { ...optionsFor(level), ...(id !== CAMPAIGN && !level.title && { number: index + 1 }) };
      solver.stop();
      if (level.par) start(options);
      else solver.ask(startOf(level), (line) => start({ ...options, par: line && shotsIn(line) }));
    },
  };
}
