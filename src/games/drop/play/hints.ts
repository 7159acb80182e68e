import { copyBoard, type Move } from "../rules/board.ts";
import { openingOf } from "../rules/opening.ts";
import { actionOf, moveOf } from "../rules/rules.ts";
import { restOfLine } from "../solver/known-lines.ts";
import { showing } from "../view/camera.ts";
import { selectionAt } from "../view/selection.ts";
import { solveInPage } from "./search.ts";
import { SOUNDS } from "./sounds.ts";
import { describeCell } from "./speech.ts";
import type { Table } from "./table.ts";

const THINKING_MS = 170;

const NO_WAY_TO_CLEAR = "This board cannot be cleared from here, so the hint goes for points.";

export interface Hints {
  ask(): void;
  /** Drops the search for a board that has changed. */
  cancel(): void;
}

/** Each search starts from a line known to pass through the board, so following hints never loses a way to clear it. */
export function createHints(table: Table): Hints {
  const { cabinet, view, marks } = table;
  const opening = openingOf(cabinet.setup);

  let search: { stop(): void } | undefined;
  let warned = false;

  const restOf = (moves: readonly Move[] = []): readonly Move[] | undefined =>
    restOfLine({ board: opening.board, moves }, cabinet.state.board);

  function knownLine(): readonly Move[] | undefined {
    const hinted = restOf(cabinet.hinted.map(moveOf));
    return hinted?.length ? hinted : restOf(opening.line);
  }

  function show(move: Move, unclearable: boolean): void {
    view.settle();
    marks.hint = selectionAt(cabinet.state, move);
    table.cursor = move;
    if (marks.cursor || cabinet.device === "keys" || cabinet.device === "gamepad") table.showCursor();
    else table.select(undefined);
    table.look(showing(view.camera, move));

    cabinet.play(SOUNDS.hint);
    const words = `Hint: ${describeCell(cabinet.state, move)}`;
    const warns = unclearable && !warned;
    if (warns) cabinet.tip(NO_WAY_TO_CLEAR);
    cabinet.announce(warns ? `${words} ${NO_WAY_TO_CLEAR}` : words);
    warned = unclearable;
  }

  return {
    async ask() {
      if (search) return;
      const { scoring } = cabinet.state;
      const board = copyBoard(cabinet.state.board);
      const started = solveInPage({ board, scoring, goal: "clear", known: knownLine() }, { milliseconds: THINKING_MS });
      search = started;
      const { moves, cleared, unclearable } = await started.done;
      if (search !== started) return;
      search = undefined;
      cabinet.noteHint(cleared ? moves.map(actionOf) : undefined);
      show(moves[0], unclearable);
    },
    cancel() {
      search?.stop();
      search = undefined;
    },
  };
}
