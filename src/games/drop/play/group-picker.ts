import type { Feedback, Seat } from "../../../platform/cabinet.ts";
import { colourAt, EMPTY, type Move } from "../rules/board.ts";
import type { Options } from "../rules/options.ts";
import { actionOf } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { showing } from "../view/camera.ts";
import type { Marks } from "../view/picture.ts";
import { selectionAt } from "../view/selection.ts";
import type { View } from "../view/view.ts";
import { holds, nearestBubble } from "./cursor.ts";
import { SOUNDS, selectSound } from "./sounds.ts";
import { describeCell } from "./speech.ts";

/** Picks out a group and pops it, whichever device asks. */
export interface GroupPicker {
  readonly marks: Marks;
  /** Where the keys are, or would start. It outlasts the mark, which only keys and gamepads show. */
  cursor: Move;
  /** Selects the group at a cell, or nothing. */
  select(cell: Move | undefined): void;
  showCursor(): void;
  /** Puts the cursor on the bubble nearest a cell, brings it into view, selects its group and says what is there. */
  moveCursor(cell: Move): void;
  pop(cell: Move): void;
}

export function createGroupPicker(seat: Seat<State, Options>, feedback: Feedback, view: View): GroupPicker {
  const marks: Marks = {};
  const picker: GroupPicker = {
    marks,
    cursor: [0, 0],
    select(cell) {
      marks.cursor = undefined;
      if (cell && holds(marks.selection?.group, cell)) return;
      marks.selection = selectionAt(seat.state, cell);
      if (marks.selection && view.isSettled) feedback.play(selectSound(marks.selection.group.length));
    },
    showCursor() {
      picker.select(picker.cursor);
      marks.cursor = picker.cursor;
    },
    moveCursor(cell) {
      view.settle();
      picker.cursor = nearestBubble(seat.state.board, cell);
      picker.showCursor();
      view.look(showing(view.camera, picker.cursor));
      feedback.announce(describeCell(seat.state, picker.cursor));
    },
    pop(cell) {
      view.settle();
      if (colourAt(seat.state.board, ...cell) === EMPTY) return;
      picker.cursor = cell;
      if (seat.act(actionOf(cell))) return;
      feedback.play(SOUNDS.lone);
      feedback.announce(text.speech.loneBubble());
    },
  };
  return picker;
}
