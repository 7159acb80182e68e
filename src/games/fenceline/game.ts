import type { Game } from "../../platform/game.ts";
import { commands, preferences, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import { rules } from "./rules/rules.ts";
import type { Event, Options, State } from "./rules/state.ts";
import { Help } from "./ui/help.tsx";
import { Menu } from "./ui/menu.tsx";
import { cover } from "./view/cover.ts";
import { lookFor } from "./view/looks.ts";
import "./ui/looks.css";
import "./ui/shell.css";
import "./ui/fenceline.css";

export const game: Game<State, Options, Event> = {
  rules,
  title: "Fenceline",
  tagline: "Fence off the wild",
  cover,

  defaultOptions: { firstLevel: 1 },
  mode: ({ firstLevel }) => ({ name: `From level ${firstLevel}` }),
  feats: (state) => ({ "Top claim (%)": state.biggestClaimPercent }),

  commands,
  preferences,
  teach,
  theme: (status, preference) => lookFor(status?.level ?? 1, preference("look")),

  createScene,
  Menu,
  Help,
};
