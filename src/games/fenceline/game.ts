import type { Game, Mode } from "../../platform/game.ts";
import { commands, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import { rules } from "./rules/rules.ts";
import type { Event, Options, State } from "./rules/state.ts";
import { text } from "./text/en.ts";
import { Help } from "./ui/help.tsx";
import { Menu } from "./ui/menu.tsx";
import { cover } from "./view/cover.ts";
import { lookFor } from "./view/looks.ts";
import "./ui/looks.css";
import "./ui/shell.css";
import "./ui/fenceline.css";

const main: Mode<State, Options, Event> = {
  rules,
  name: (options) => (options ? text.modeName({ level: options.firstLevel }) : text.title()),
  feats: (state) => ({ biggestClaim: state.biggestClaimPercent }),
  createScene,
};

export const game: Game<Options> = {
  id: rules.game,
  text,
  cover,

  modes: [main],
  defaultOptions: { firstLevel: 1 },

  commands,
  preferences: {
    steering: { ...text.steering, initial: "swipe", inPause: true },
    look: { ...text.look, initial: "changing" },
  },
  teach,
  theme: (status, preference) => lookFor(status?.level ?? 1, preference("look")),

  Menu,
  Help,
};
