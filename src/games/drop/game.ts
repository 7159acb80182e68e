import { fingerprint } from "../../core/hash.ts";
import type { Game, Mode } from "../../platform/game.ts";
import { commands, preferences, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import { DEFAULT_OPTIONS, isImported, type Options, presetOf } from "./rules/options.ts";
import { rules } from "./rules/rules.ts";
import type { Pop, State } from "./rules/state.ts";
import { BoardFiles, openBoard } from "./ui/board-files.tsx";
import { Ending } from "./ui/ending.tsx";
import { Help } from "./ui/help.tsx";
import { Menu } from "./ui/menu.tsx";
import { cover } from "./view/cover.ts";
import "./ui/drop.css";

function mode(options: Options): Mode {
  if (isImported(options)) return { name: "Imported", board: fingerprint(options.id) };
  const size = presetOf(options) ?? `${options.width}x${options.height}, ${options.colours} colours`;
  return { name: options.random ? `${size}, random` : size };
}

export const game: Game<State, Options, Pop> = {
  rules,
  title: "Bubble Drop",
  tagline: "Pop big groups. Clear the board.",
  cover,
  defaultOptions: DEFAULT_OPTIONS,
  mode,
  feats: ({ largestGroup }) => ({ "Largest group": largestGroup }),
  undo: true,
  commands,
  preferences,
  teach,
  createScene,
  Menu,
  Extras: BoardFiles,
  Help,
  Ending,
  openText: openBoard,
};
