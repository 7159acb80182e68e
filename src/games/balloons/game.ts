import type { Game } from "../../platform/game.ts";
import { commands, preferences, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import { rules } from "./rules/rules.ts";
import { streakBonus } from "./rules/scoring.ts";
import type { Event, Options, State } from "./rules/state.ts";
import { DIFFICULTY_NAMES } from "./text/names.ts";
import { Ending } from "./ui/ending.tsx";
import { Help } from "./ui/help.tsx";
import { Menu } from "./ui/menu.tsx";
import { cover } from "./view/cover.ts";
import "./ui/balloons.css";

export const game: Game<State, Options, Event> = {
  rules,
  title: "Balloon Blaster",
  tagline: "Pop them before they land",
  cover,
  defaultOptions: { difficulty: "medium" },
  mode: ({ difficulty }) => ({ name: DIFFICULTY_NAMES[difficulty] }),
  feats: ({ bestCombo, pops }) => ({ "Best combo": bestCombo, "Balloons popped": pops }),
  streakBonus,
  commands,
  preferences,
  teach,
  createScene,
  Menu,
  Help,
  Ending,
};
