import type { Game, Mode } from "../../platform/game.ts";
import { sprintName, sprintOf } from "../../platform/sprint.ts";
import { racers } from "./bot/racers.ts";
import { commands, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import { type MainOptions, type Options, rules, type SprintOptions, sprintRules } from "./rules/books.ts";
import type { MapId } from "./rules/expedition/maps.ts";
import { TWISTS } from "./rules/sprint-tuning.ts";
import type { Event, State } from "./rules/state.ts";
import { text } from "./text/en.ts";
import { Album } from "./ui/album.tsx";
import { ALBUM_SCREEN, campaign, ExpeditionMap, expeditionMode } from "./ui/expedition.tsx";
import { Help } from "./ui/help.tsx";
import { Menu } from "./ui/menu.tsx";
import { cover } from "./view/cover.ts";
import { lookFor } from "./view/looks.ts";
import { SCENES } from "./view/pictures/scenes.ts";
import "./ui/looks.css";
import "./ui/shell.css";
import "./ui/fenceline.css";

const feats = (state: State): Record<string, number> => ({ biggestClaim: state.biggestClaimPercent });

const main: Mode<State, MainOptions, Event> = {
  rules,
  name: (options) => (options ? text.modeName({ level: options.firstLevel }) : text.title()),
  feats,
  createScene,
};

const sprint: Mode<State, SprintOptions, Event> = {
  rules: sprintRules,
  name: sprintName(text.twists),
  feats,
  createScene,
};

export const game: Game<Options> = {
  id: rules.game,
  text,
  cover,

  modes: [main, sprint, expeditionMode],
  defaultOptions: { firstLevel: 1 },
  sprint: sprintOf(TWISTS, text.twists, racers),
  campaign,

  commands,
  preferences: {
    steering: { ...text.steering, initial: "swipe", inPause: true },
    look: { ...text.look, initial: "changing" },
  },
  teach,
  theme: (status, preference) => lookFor(status?.level ?? 1, preference("look"), SCENES[status?.stop as MapId]?.[0]),

  Menu,
  Help,
  screens: { [campaign.screen]: ExpeditionMap, [ALBUM_SCREEN]: Album },
};
