import type { Game, Mode } from "../../platform/game.ts";
import { sprintName, sprintOf } from "../../platform/sprint.ts";
import { racers } from "./bot/racers.ts";
import { createCarnivalScene } from "./play/carnival/scene.ts";
import { commands, preferences, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import { isFinale } from "./rules/carnival/programme.ts";
import {
  type CarnivalOptions,
  carnivalRules,
  type EndlessOptions,
  endlessRules,
  starsOf,
} from "./rules/carnival/rules.ts";
import type * as Carnival from "./rules/carnival/state.ts";
import type { AnyOptions } from "./rules/options.ts";
import { rules } from "./rules/rules.ts";
import { streakBonus, type Tally } from "./rules/scoring.ts";
import { type SprintOptions, sprintRules } from "./rules/sprint.ts";
import { TWISTS } from "./rules/sprint-tuning.ts";
import type { Event, Options, State } from "./rules/state.ts";
import { text } from "./text/en.ts";
import { boardOf, campaign } from "./ui/carnival/campaign.tsx";
import { CarnivalEnding } from "./ui/carnival/ending.tsx";
import { CarnivalMap } from "./ui/carnival/map.tsx";
import { Ending } from "./ui/ending.tsx";
import { Help } from "./ui/help.tsx";
import { Menu } from "./ui/menu.tsx";
import { cover } from "./view/cover.ts";
import "./ui/balloons.css";
import "./ui/carnival/carnival.css";

const feats = ({ bestCombo, pops }: Tally): Record<string, number> => ({ bestCombo, pops });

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
  name: sprintName(text.sprint.twists),
  feats,
  createScene,
  Ending,
};

const carnival: Mode<Carnival.State, CarnivalOptions, Carnival.Event> = {
  rules: carnivalRules,
  name: (options) => (options ? text.carnival.fairgrounds[options.fairground]() : text.carnival.name()),
  board: ({ fairground }) => ({ id: boardOf(fairground) }),
  feats: (state) => ({ ...feats(state), stars: starsOf(state) }),
  isWinCertain: isFinale,
  levels: text.carnival.levels,
  createScene: createCarnivalScene,
  Ending: CarnivalEnding,
};

const endless: Mode<Carnival.State, EndlessOptions, Carnival.Event> = {
  rules: endlessRules,
  name: text.carnival.endless.name,
  feats,
  levels: text.carnival.levels,
  createScene: createCarnivalScene,
  Ending,
};

export const game: Game<AnyOptions> = {
  id: rules.game,
  text,
  cover,
  modes: [main, sprint, carnival, endless],
  defaultOptions: { difficulty: "medium" },
  sprint: sprintOf(TWISTS, text.sprint.twists, racers),
  campaign,
  screens: { [campaign.screen]: CarnivalMap },
  commands,
  preferences,
  teach,
  Menu,
  Help,
};
