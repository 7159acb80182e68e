import type { Game, Mode } from "../../../../platform/game.ts";
import { boardId } from "../../levels/level.ts";
import { STARS } from "../../levels/progress.ts";
import type { Options, PuzzleOptions } from "../../rules/options.ts";
import type { State } from "../../rules/state.ts";
import { starsFor } from "../../solver/par.ts";
import { Editor } from "../editor/editor.tsx";
import { openLevels, PuzzleMap } from "../map/map.tsx";
import { PuzzleEnding } from "./ending.tsx";
import { EDITOR_SCREEN, MAP_SCREEN } from "./launch.ts";
import "../editor/editor.css";
import "../map/map.css";
import "./play.css";
import { drafts, importedSets, savedLevels } from "../../data/shelves.ts";

export const puzzleMode = (options: PuzzleOptions): Mode => ({
  name: options.title ? `Puzzle “${options.title}”` : "Puzzle",
  board: boardId(options),
});

export const puzzleFeats = (state: State, { par }: PuzzleOptions): Record<string, number> =>
  state.outcome === "won" ? { [STARS]: starsFor(state.shots, par) } : {};

/** The parts of the game that only puzzles need. */
export const puzzleParts: Pick<Game<State, Options>, "Ending" | "screens" | "shelves" | "openText"> = {
  Ending: PuzzleEnding,
  screens: { [MAP_SCREEN]: PuzzleMap, [EDITOR_SCREEN]: Editor },
  shelves: [importedSets, savedLevels, drafts],
  openText: openLevels,
};
