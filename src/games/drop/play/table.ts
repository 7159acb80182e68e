import type { Cabinet } from "../../../platform/scene.ts";
import { colourAt, EMPTY, type Move } from "../rules/board.ts";
import type { Options } from "../rules/options.ts";
import { actionOf } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { type Camera, canZoomIn, isZoomed, openEdges, showing } from "../view/camera.ts";
import type { Marks } from "../view/picture.ts";
import { selectionAt } from "../view/selection.ts";
import { createView, type View } from "../view/view.ts";
import { holds, nearestBubble } from "./cursor.ts";
import { SOUNDS, selectSound } from "./sounds.ts";
import { describeCell } from "./speech.ts";

/** The board in front of the player: what is picked out on it, and what every device can do to it. */
export interface Table {
  readonly cabinet: Cabinet<State, Options>;
  readonly view: View;
  readonly marks: Marks;
  /** Where the keys are, or would start. It outlasts the mark, which only keys and gamepads show. */
  cursor: Move;
  /** Selects the group at a cell, or nothing. */
  select(cell: Move | undefined): void;
  showCursor(): void;
  /** Puts the cursor on the bubble nearest a cell, brings it into view, selects its group and says what is there. */
  moveCursor(cell: Move): void;
  pop(cell: Move): void;
  look(camera: Camera): void;
}

/** All that the zoom and pan buttons depend on. */
const reachOf = (camera: Camera): string => [canZoomIn(camera), isZoomed(camera), openEdges(camera)].join();

export function createTable(cabinet: Cabinet<State, Options>): Table {
  const view = createView(cabinet.state.board, () => cabinet.calm);
  const marks: Marks = {};
  const table: Table = {
    cabinet,
    view,
    marks,
    cursor: [0, 0],
    select(cell) {
      marks.cursor = undefined;
      if (cell && holds(marks.selection?.group, cell)) return;
      marks.selection = selectionAt(cabinet.state, cell);
      if (marks.selection && view.isSettled) cabinet.play(selectSound(marks.selection.group.length));
    },
    showCursor() {
      table.select(table.cursor);
      marks.cursor = table.cursor;
    },
    moveCursor(cell) {
      view.settle();
      table.cursor = nearestBubble(cabinet.state.board, cell);
      table.showCursor();
      table.look(showing(view.camera, table.cursor));
      cabinet.announce(describeCell(cabinet.state, table.cursor));
    },
    pop(cell) {
      view.settle();
      if (colourAt(cabinet.state.board, ...cell) === EMPTY) return;
      table.cursor = cell;
      if (cabinet.act(actionOf(cell))) return;
      cabinet.play(SOUNDS.lone);
      cabinet.announce("That bubble is alone. A group needs two or more.");
    },
    look(camera) {
      const controlsChange = reachOf(camera) !== reachOf(view.camera);
      view.camera = camera;
      if (controlsChange) cabinet.render();
      cabinet.wake();
    },
  };
  return table;
}
