import type { Game } from "../../../platform/game.ts";
import { type Commands, PAD } from "../../../platform/input/controls.ts";
import { text } from "../text/en.ts";

const LEFT_STICK_CLICK = 10;
const RIGHT_STICK_CLICK = 11;

export const commands = {
  left: { label: text.commands.left, keys: ["ArrowLeft"], pad: [PAD.left], repeats: true },
  right: { label: text.commands.right, keys: ["ArrowRight"], pad: [PAD.right], repeats: true },
  up: { label: text.commands.up, keys: ["ArrowUp"], pad: [PAD.up], repeats: true },
  down: { label: text.commands.down, keys: ["ArrowDown"], pad: [PAD.down], repeats: true },
  pop: { label: text.commands.pop, keys: ["Space", "Enter"], pad: [PAD.confirm] },
  undo: { label: text.commands.undo, keys: ["u", "Mod+z"], pad: [PAD.back], repeats: true },
  redo: { label: text.commands.redo, keys: ["r", "Mod+Shift+z"], pad: [PAD.west], repeats: true },
  hint: { label: text.commands.hint, keys: ["h"], pad: [PAD.north] },
  next: { label: text.commands.next, keys: ["n"], pad: [PAD.rightShoulder], repeats: true },
  previous: { label: text.commands.previous, keys: ["b"], pad: [PAD.leftShoulder], repeats: true },
  zoomIn: { label: text.commands.zoomIn, keys: ["+", "="], pad: [PAD.rightTrigger] },
  zoomOut: { label: text.commands.zoomOut, keys: ["-"], pad: [PAD.leftTrigger] },
  column: { label: text.commands.column, keys: ["c"], pad: [LEFT_STICK_CLICK] },
  describe: { label: text.commands.describe, keys: ["d"], pad: [RIGHT_STICK_CLICK] },
} satisfies Commands;

export type CommandName = keyof typeof commands;

export const preferences: Game["preferences"] = {
  taps: { label: text.taps.label, choices: { two: text.taps.two, one: text.taps.one }, initial: "two", inPause: true },
};

export const teach: Game["teach"] = (device, keyFor, preference) => {
  if (device === "mouse") return text.teach.mouse();
  if (device === "touch") return preference("taps") === "one" ? text.teach.oneTap() : text.teach.twoTaps();
  const moves = ["left", "right", "up", "down"].map(keyFor).join(" ");
  const [pop, next] = ["pop", "next"].map(keyFor);
  return next ? text.teach.keys({ moves, pop, next }) : text.teach.fewKeys({ moves, pop });
};
