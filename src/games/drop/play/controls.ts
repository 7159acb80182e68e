import type { Cabinet } from "../../../platform/cabinet.ts";
import type { Controls, Pointer } from "../../../platform/input/controls.ts";
import type { Move } from "../rules/board.ts";
import { isSprint, type Options } from "../rules/options.ts";
import { canPop, type State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { cellAt, centreOf, zoomed } from "../view/camera.ts";
import type { View } from "../view/view.ts";
import type { CommandName } from "./commands.ts";
import { adjacentGroup, holds, nearestBubble } from "./cursor.ts";
import { createGestures } from "./gestures.ts";
import type { GroupPicker } from "./group-picker.ts";
import { describeBoard, describeColumn } from "./speech.ts";

const ZOOM_STEP = 1.6;
const HELPING: CommandName[] = ["undo", "redo", "hint"];

export interface DropControls extends Controls {
  press(command: CommandName): void;
  /** Selects afresh, for the device in hand, once the board has changed. */
  reselect(): void;
}

interface ControlsNeeds extends Pick<Cabinet<State, Options>, "seat" | "rewind" | "player" | "feedback"> {
  view: View;
  picker: GroupPicker;
  hint(): void;
}

function handlersFor({ seat, rewind, feedback, view, picker, hint }: ControlsNeeds): Record<CommandName, () => void> {
  const { marks } = picker;
  /** The first press only shows where the cursor is. */
  const nudge = (right: number, up: number) => (): void => {
    const [x, y] = picker.cursor;
    picker.moveCursor(marks.cursor ? [x + right, y + up] : [x, y]);
  };
  const jump = (direction: 1 | -1) => (): void =>
    picker.moveCursor(adjacentGroup(seat.state.board, marks.cursor, direction) ?? picker.cursor);
  const zoom = (factor: number) => (): void => {
    const { camera } = view;
    const focus = marks.cursor ?? marks.selection?.group[0];
    const middle = { x: camera.field.width / 2, y: camera.field.height / 2 };
    view.look(zoomed(camera, factor, focus ? centreOf(camera, ...focus) : middle));
  };
  return {
    left: nudge(-1, 0),
    right: nudge(1, 0),
    up: nudge(0, 1),
    down: nudge(0, -1),
    pop() {
      const target = marks.cursor ?? (marks.selection ?? marks.hint)?.group[0];
      if (target) picker.pop(target);
      else picker.moveCursor(picker.cursor);
    },
    undo: () => rewind.undo() || feedback.announce(text.speech.nothingToUndo()),
    redo: () => rewind.redo() || feedback.announce(text.speech.nothingToRedo()),
    hint,
    next: jump(1),
    previous: jump(-1),
    zoomIn: zoom(ZOOM_STEP),
    zoomOut: zoom(1 / ZOOM_STEP),
    column: () =>
      feedback.announce(describeColumn(seat.state.board, nearestBubble(seat.state.board, picker.cursor)[0])),
    describe: () => feedback.announce(describeBoard(seat.state)),
  };
}

export function createControls(needs: ControlsNeeds): DropControls {
  const { seat, player, feedback, view, picker } = needs;
  const { marks } = picker;
  const handlers = handlersFor(needs);
  let mouse: Pointer | undefined;
  /** The cell that lifting the pointer would pop, and one of the group that was selected before it landed. */
  let armed: Move | undefined;
  let earlier: Move | undefined;

  function hover(pointer: Pointer | undefined): void {
    mouse = pointer;
    if (pointer || !marks.cursor) picker.select(pointer && cellAt(view.camera, pointer));
  }

  /** A finger selects as it lands. Lifting it pops a group that was picked before that. */
  function touch(pointer: Pointer): void {
    const cell = cellAt(view.camera, pointer);
    view.settle();
    if (pointer.isMouse) mouse = pointer;
    const isPicked = cell && (holds(marks.selection?.group, cell) || holds(marks.hint?.group, cell));
    const popsAtOnce = pointer.isMouse || player.preference("taps") === "one";
    earlier = marks.selection?.group[0];
    picker.select(cell);
    armed = isPicked || popsAtOnce || !marks.selection ? cell : undefined;
  }

  /** Sliding off a group before letting go is a change of mind. */
  function lift(pointer: Pointer): void {
    const cell = cellAt(view.camera, pointer);
    picker.select(cell);
    if (cell && armed && holds(marks.selection?.group ?? [cell], armed)) picker.pop(cell);
  }

  const gestures = createGestures({
    camera: () => view.camera,
    look: view.look,
    touch,
    slide: (pointer) => picker.select(cellAt(view.camera, pointer)),
    lift,
    drag: () => picker.select(earlier),
  });

  return {
    ...gestures,
    hover,
    press(command: CommandName) {
      if (isSprint(seat.setup.options) && HELPING.includes(command)) feedback.tip(text.noHelpInSprint());
      else if (command === "undo" || canPop(seat.state)) handlers[command]();
    },
    reselect() {
      const hadCursor = marks.cursor;
      armed = undefined;
      earlier = undefined;
      marks.selection = undefined;
      marks.hint = undefined;
      picker.cursor = nearestBubble(seat.state.board, picker.cursor);
      if (hadCursor) picker.showCursor();
      else if (player.device === "mouse") hover(mouse);
    },
  };
}
