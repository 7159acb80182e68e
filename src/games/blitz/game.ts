import type { Game } from "../../platform/game.ts";
import { commands, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import type { Options } from "./rules/options.ts";
import { rules } from "./rules/rules.ts";
import type { Event, State } from "./rules/state.ts";
import { PuzzlesButton } from "./ui/map/map.tsx";
import { puzzleFeats, puzzleMode, puzzleParts } from "./ui/puzzle/index.ts";
import "./ui/blitz.css";
import { Help } from "./ui/help.tsx";
import { Menu, MODE_NAMES } from "./ui/menu.tsx";
import { cover } from "./view/cover.ts";

export const game: Game<State, Options, Event> = {
  rules,
  title: "Bubble Blitz",
  tagline: "Aim, bank and pop",
  cover,
  defaultOptions: { mode: "arcade" },
  mode: (options) => (options.mode === "puzzle" ? puzzleMode(options) : { name: MODE_NAMES[options.mode] }),
  feats: (state, options) =>
    options.mode === "puzzle"
      ? puzzleFeats(state, options)
      : { "Longest streak": state.longestStreak, "Most bubbles in one shot": state.biggestShot },
  commands,
  teach,
  createScene,
  Menu,
  Extras: PuzzlesButton,
  Help,
  ...puzzleParts,
};
