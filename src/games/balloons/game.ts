import type { Game, Mode } from "../../platform/game.ts";
import { racers } from "./bot/racers.ts";
import { commands, preferences, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import type { AnyOptions } from "./rules/options.ts";
import { rules } from "./rules/rules.ts";
import { streakBonus } from "./rules/scoring.ts";
import { type SprintOptions, sprintRules } from "./rules/sprint.ts";
import { TWISTS } from "./rules/sprint-tuning.ts";
import type { Event, Options, State } from "./rules/state.ts";
import { text } from "./text/en.ts";
import { Ending } from "./ui/ending.tsx";
import { Help } from "./ui/help.tsx";
import { Menu } from "./ui/menu.tsx";
import { cover } from "./view/cover.ts";
import "./ui/balloons.css";

const feats = ({ bestCombo, pops }: State): Record<string, number> => ({ bestCombo, pops });

const main: Mode<State, Options, Event> = {
  rules,
  name: (options) => (options ? text.difficulties[options.difficulty]() : text.title()),
  feats,
  streakBonus,
  createScene,
  Ending,
};

const sprint: Mode<State, SprintOptions, Event> = {
  rules: sprintRules,
  name: (options) =>
    options?.twist ? text.sprint.withTwist({ twist: text.sprint.twists[options.twist].name() }) : text.sprint.name(),
  feats,
  createScene,
  Ending,
};

export const game: Game<AnyOptions> = {
  id: rules.game,
  text,
  cover,
  modes: [main, sprint],
  defaultOptions: { difficulty: "medium" },
  sprint: {
    options: { mode: "sprint" },
    twists: TWISTS.map((twist) => ({ ...text.sprint.twists[twist], options: { mode: "sprint", twist } })),
    racers,
  },
  commands,
  preferences,
  teach,
  Menu,
  Help,
};
