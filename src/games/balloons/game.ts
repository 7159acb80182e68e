import type { Game, Mode } from "../../platform/game.ts";
import { commands, preferences, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import { rules } from "./rules/rules.ts";
import { streakBonus } from "./rules/scoring.ts";
import type { Event, Options, State } from "./rules/state.ts";
import { text } from "./text/en.ts";
import { Ending } from "./ui/ending.tsx";
import { Help } from "./ui/help.tsx";
import { Menu } from "./ui/menu.tsx";
import { cover } from "./view/cover.ts";
import "./ui/balloons.css";

const main: Mode<State, Options, Event> = {
  rules,
  name: (options) => (options ? text.difficulties[options.difficulty]() : text.title()),
  feats: ({ bestCombo, pops }) => ({ bestCombo, pops }),
  streakBonus,
  createScene,
  Ending,
};

export const game: Game<Options> = {
  id: rules.game,
  text,
  cover,
  modes: [main],
  defaultOptions: { difficulty: "medium" },
  commands,
  preferences,
  teach,
  Menu,
  Help,
};
