import type { Lobby } from "../../../../platform/game.ts";
import { bookmark, type Collection } from "../../data/collections.ts";
import { type Level, optionsFor, startOf } from "../../levels/level.ts";
import { useSolver } from "../../play/sliced-solver.ts";
import type { Options } from "../../rules/options.ts";
import { shotsIn } from "../../solver/solver.ts";

export const MAP_SCREEN = "puzzles";
export const EDITOR_SCREEN = "editor";

export interface LobbyProps {
  lobby: Lobby<Options>;
}

interface Launcher {
  /** True while a par is being worked out. */
  isBusy: boolean;
  launch(collection: Collection, index: number): void;
}

/** Starts puzzles. One from outside the campaign first gets its par from the solver. */
export function useLauncher(lobby: Lobby<Options>): Launcher {
  const solver = useSolver();
  const start = (level: Level): void => lobby.start(optionsFor(level), { kind: "puzzle", from: MAP_SCREEN });
  return {
    isBusy: solver.isBusy,
    launch({ id, levels }, index) {
      Object.assign(bookmark, { collection: id, index });
      const level = { title: `Level ${index + 1}`, ...levels[index] };
      solver.stop();
      if (level.par) start(level);
      else solver.ask(startOf(level), (line) => start({ ...level, par: line && shotsIn(line) }));
    },
  };
}
