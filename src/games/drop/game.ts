import { fingerprint } from "../../core/hash.ts";
import type { Game, Mode } from "../../platform/game.ts";
import { listText } from "../../platform/text/language.ts";
import { commands, preferences, teach } from "./play/commands.ts";
import { createScene } from "./play/scene.ts";
import { DEFAULT_OPTIONS, isImported, type Options, presetOf } from "./rules/options.ts";
import { rules } from "./rules/rules.ts";
import type { Pop, State } from "./rules/state.ts";
import { text } from "./text/en.ts";
import { BoardFiles, openBoard } from "./ui/board-files.tsx";
import { Ending } from "./ui/ending.tsx";
import { Help } from "./ui/help.tsx";
import { Menu } from "./ui/menu.tsx";
import { cover } from "./view/cover.ts";
import "./ui/drop.css";

function nameOf(options: Options | undefined): string {
  if (!options || isImported(options)) return text.boards.imported();
  const { width, height, colours, random } = options;
  const preset = presetOf(options);
  const size = preset ? text.sizes[preset]() : text.boards.custom({ width, height, count: colours });
  return listText([size, random && text.boards.random()]);
}

const mainMode: Mode<State, Options, Pop> = {
  rules,
  name: nameOf,
  board: (options) => (isImported(options) ? { id: fingerprint(options.id) } : undefined),
  feats: ({ largestGroup }) => ({ largestGroup }),
  undo: true,
  createScene,
  Ending,
};

export const game: Game<Options> = {
  id: rules.game,
  text,
  cover,
  modes: [mainMode],
  defaultOptions: DEFAULT_OPTIONS,
  commands,
  preferences,
  teach,
  Menu,
  Extras: BoardFiles,
  Help,
  openText: openBoard,
};
