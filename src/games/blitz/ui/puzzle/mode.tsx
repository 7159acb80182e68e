import type { Mode } from "../../../../platform/game.ts";
import { beats, featsOfClear } from "../../data/progress.ts";
import { placeInCampaign } from "../../levels/campaign/campaign.ts";
import { CHAPTERS, startOfChapter } from "../../levels/campaign/chapters.ts";
import { boardId, type Level } from "../../levels/level.ts";
import { createHinter } from "../../play/hints.ts";
import { parOf } from "../../play/pars.ts";
import { createScene } from "../../play/scene.ts";
import { puzzleRules } from "../../rules/books.ts";
import type { PuzzleOptions } from "../../rules/options.ts";
import type { Event, State } from "../../rules/state.ts";
import { text } from "../../text/en.ts";
import { boardOf, puzzleTitle } from "../names.ts";
import { PuzzleEnding } from "./ending.tsx";
import { PuzzlePanel } from "./panel.tsx";

/** The first puzzles of a chapter say what it is about. */
const ADVISED_PUZZLES = 2;

function adviceFor(level: Level): string | undefined {
  const index = placeInCampaign(boardId(level)) ?? -1;
  const chapter = CHAPTERS.slice(1).find(
    (each) => index >= startOfChapter(each) && index < startOfChapter(each) + ADVISED_PUZZLES,
  );
  return chapter && text.chapters[chapter.id].advice();
}

export const puzzleMode: Mode<State, PuzzleOptions, Event> = {
  rules: puzzleRules,
  name(options, board = options && boardOf(options)) {
    const title = board && puzzleTitle(board, options?.number);
    return title ? text.modes.titledPuzzle({ title }) : text.modes.puzzle();
  },
  board: boardOf,
  feats: ({ outcome, shots }, options) => (outcome === "won" ? featsOfClear(shots, parOf(options)) : {}),
  beats,
  createScene(cabinet) {
    const { seat, feedback } = cabinet;
    const advice = !seat.watching && seat.state.shots === 0 && adviceFor(seat.setup.options);
    if (advice) feedback.tip(advice);
    return createScene(cabinet, (showAim) => {
      const hinter = createHinter(cabinet, showAim);
      return { hint: hinter.hint, dispose: hinter.dispose, Panel: () => <PuzzlePanel seat={seat} hinter={hinter} /> };
    });
  },
  Ending: PuzzleEnding,
};
