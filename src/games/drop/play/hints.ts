import type { Cabinet } from "../../../platform/cabinet.ts";
import { inTurn } from "../../../platform/text/language.ts";
import { copyBoard, type Move } from "../rules/board.ts";
import { openingOf } from "../rules/opening.ts";
import type { Options } from "../rules/options.ts";
import { actionOf, moveOf } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { restOfLine } from "../solver/known-lines.ts";
import { text } from "../text/en.ts";
import { showing } from "../view/camera.ts";
import { selectionAt } from "../view/selection.ts";
import type { View } from "../view/view.ts";
import type { GroupPicker } from "./group-picker.ts";
import { solveInPage } from "./search.ts";
import { SOUNDS } from "./sounds.ts";
import { describeHint } from "./speech.ts";

const THINKING_MS = 170;

export interface Hinter {
  ask(): void;
  /** Drops the search for a board that has changed. */
  cancel(): void;
}

interface HinterNeeds extends Pick<Cabinet<State, Options>, "seat" | "hints" | "player" | "feedback"> {
  view: View;
  picker: GroupPicker;
}

/** Each search starts from a line known to pass through the board, so following hints never loses a way to clear it. */
export function createHinter({ seat, hints, player, feedback, view, picker }: HinterNeeds): Hinter {
  const { marks } = picker;
  const opening = openingOf(seat.setup);

  let search: { stop(): void } | undefined;
  let warned = false;

  const restOf = (moves: readonly Move[] = []): readonly Move[] | undefined =>
    restOfLine({ board: opening.board, moves }, seat.state.board);

  function knownLine(): readonly Move[] | undefined {
    const hinted = restOf(hints.line.map(moveOf));
    return hinted?.length ? hinted : restOf(opening.line);
  }

  function show(move: Move, unclearable: boolean): void {
    view.settle();
    marks.hint = selectionAt(seat.state, move);
    picker.cursor = move;
    if (marks.cursor || player.device === "keys" || player.device === "gamepad") picker.showCursor();
    else picker.select(undefined);
    view.look(showing(view.camera, move));

    feedback.play(SOUNDS.hint);
    const warns = unclearable && !warned;
    if (warns) feedback.tip(text.hintForPoints());
    feedback.announce(inTurn(describeHint(seat.state, move), warns && text.hintForPoints()));
    warned = unclearable;
  }

  return {
    async ask() {
      if (search) return;
      const { scoring } = seat.state;
      const board = copyBoard(seat.state.board);
      const started = solveInPage({ board, scoring, goal: "clear", known: knownLine() }, { milliseconds: THINKING_MS });
      search = started;
      const { moves, cleared, unclearable } = await started.done;
      if (search !== started) return;
      search = undefined;
      hints.note(cleared ? moves.map(actionOf) : undefined);
      show(moves[0], unclearable);
    },
    cancel() {
      search?.stop();
      search = undefined;
    },
  };
}
