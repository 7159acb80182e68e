import type { Game } from "../../../platform/game.ts";
import { type Commands, type Controls, PAD, type Pointer } from "../../../platform/input/controls.ts";
import { hasMove, type Move } from "../rules/board.ts";
import { cellAt, centreOf, zoomed } from "../view/camera.ts";
import { createGestures } from "../view/gestures.ts";
import { adjacentGroup, holds, nearestBubble } from "./cursor.ts";
import { describeBoard, describeColumn } from "./speech.ts";
import type { Table } from "./table.ts";

const LEFT_STICK_CLICK = 10;
const RIGHT_STICK_CLICK = 11;

export const commands = {
  left: { label: "Cursor left", keys: ["ArrowLeft"], pad: [PAD.left], repeats: true },
  right: { label: "Cursor right", keys: ["ArrowRight"], pad: [PAD.right], repeats: true },
  up: { label: "Cursor up", keys: ["ArrowUp"], pad: [PAD.up], repeats: true },
  down: { label: "Cursor down", keys: ["ArrowDown"], pad: [PAD.down], repeats: true },
  pop: { label: "Pop", keys: ["Space", "Enter"], pad: [PAD.confirm] },
  undo: { label: "Undo", keys: ["u", "Mod+z"], pad: [PAD.back], repeats: true },
  redo: { label: "Redo", keys: ["r", "Mod+Shift+z"], pad: [PAD.west], repeats: true },
  hint: { label: "Hint", keys: ["h"], pad: [PAD.north] },
  next: { label: "Next group", keys: ["n"], pad: [PAD.rightShoulder], repeats: true },
  previous: { label: "Previous group", keys: ["b"], pad: [PAD.leftShoulder], repeats: true },
  zoomIn: { label: "Zoom in", keys: ["+", "="], pad: [PAD.rightTrigger] },
  zoomOut: { label: "Zoom out", keys: ["-"], pad: [PAD.leftTrigger] },
  column: { label: "Read the column", keys: ["c"], pad: [LEFT_STICK_CLICK] },
  describe: { label: "Describe the board", keys: ["d"], pad: [RIGHT_STICK_CLICK] },
} satisfies Commands;

export const preferences: Game["preferences"] = {
  taps: { label: "Pop by touch with", choices: { two: "Two taps", one: "One tap" }, initial: "two", inPause: true },
};

export const teach: Game["teach"] = (device, keyFor, preference) => {
  if (device === "mouse") return "Point at a group of one colour, and click to pop it.";
  if (device === "touch")
    return preference("taps") === "one" ? "Tap a group to pop it." : "Tap a group twice to pop it.";
  const moves = ["left", "right", "up", "down"].map(keyFor).join(" ");
  return `${moves} move, ${keyFor("pop")} pops, ${keyFor("next")} finds a group, ${keyFor("undo")} undoes.`;
};

export type CommandName = keyof typeof commands;

const ZOOM_STEP = 1.6;

export interface DropControls extends Controls {
  press(command: CommandName): void;
  /** Selects afresh, for the device in hand, once the board has changed. */
  reselect(): void;
}

function handlersFor(table: Table, hint: () => void): Record<CommandName, () => void> {
  const { cabinet, view, marks } = table;
  /** The first press only shows where the cursor is. */
  const nudge = (right: number, up: number) => (): void => {
    const [x, y] = table.cursor;
    table.moveCursor(marks.cursor ? [x + right, y + up] : [x, y]);
  };
  const jump = (direction: 1 | -1) => (): void =>
    table.moveCursor(adjacentGroup(cabinet.state.board, marks.cursor, direction) ?? table.cursor);
  const zoom = (factor: number) => (): void => {
    const { camera } = view;
    const focus = marks.cursor ?? marks.selection?.group[0];
    const middle = { x: camera.field.width / 2, y: camera.field.height / 2 };
    table.look(zoomed(camera, factor, focus ? centreOf(camera, ...focus) : middle));
  };
  return {
    left: nudge(-1, 0),
    right: nudge(1, 0),
    up: nudge(0, 1),
    down: nudge(0, -1),
    pop() {
      const target = marks.cursor ?? (marks.selection ?? marks.hint)?.group[0];
      if (target) table.pop(target);
      else table.moveCursor(table.cursor);
    },
    undo: () => cabinet.undo() || cabinet.announce("Nothing to undo."),
    redo: () => cabinet.redo() || cabinet.announce("Nothing to redo."),
    hint,
    next: jump(1),
    previous: jump(-1),
    zoomIn: zoom(ZOOM_STEP),
    zoomOut: zoom(1 / ZOOM_STEP),
    column: () =>
      cabinet.announce(describeColumn(cabinet.state.board, nearestBubble(cabinet.state.board, table.cursor)[0])),
    describe: () => cabinet.announce(describeBoard(cabinet.state)),
  };
}

export function createControls(table: Table, hint: () => void): DropControls {
  const { cabinet, view, marks } = table;
  const handlers = handlersFor(table, hint);
  let mouse: Pointer | undefined;
  /** The cell that lifting the pointer would pop, and one of the group that was selected before it landed. */
  let armed: Move | undefined;
  let earlier: Move | undefined;

  function hover(pointer: Pointer | undefined): void {
    mouse = pointer;
    if (pointer || !marks.cursor) table.select(pointer && cellAt(view.camera, pointer));
  }

  /** A finger selects as it lands. Lifting it pops a group that was picked before that. */
  function touch(pointer: Pointer): void {
    const cell = cellAt(view.camera, pointer);
    view.settle();
    if (pointer.isMouse) mouse = pointer;
    const isPicked = cell && (holds(marks.selection?.group, cell) || holds(marks.hint?.group, cell));
    const popsAtOnce = pointer.isMouse || cabinet.preference("taps") === "one";
    earlier = marks.selection?.group[0];
    table.select(cell);
    armed = isPicked || popsAtOnce || !marks.selection ? cell : undefined;
  }

  /** Sliding off a group before letting go is a change of mind. */
  function lift(pointer: Pointer): void {
    const cell = cellAt(view.camera, pointer);
    table.select(cell);
    if (cell && armed && holds(marks.selection?.group ?? [cell], armed)) table.pop(cell);
  }

  const gestures = createGestures({
    camera: () => view.camera,
    look: table.look,
    touch,
    slide: (pointer) => table.select(cellAt(view.camera, pointer)),
    lift,
    drag: () => table.select(earlier),
  });

  return {
    ...gestures,
    hover,
    press(command: CommandName) {
      if (command === "undo" || hasMove(cabinet.state.board)) handlers[command]();
    },
    reselect() {
      const hadCursor = marks.cursor;
      armed = undefined;
      earlier = undefined;
      marks.selection = undefined;
      marks.hint = undefined;
      table.cursor = nearestBubble(cabinet.state.board, table.cursor);
      if (hadCursor) table.showCursor();
      else if (cabinet.device === "mouse") hover(mouse);
    },
  };
}
