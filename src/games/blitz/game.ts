import type { Game } from "../../platform/game.ts";
import { commands, teach } from "./controls.ts";
import type { Options } from "./options.ts";
import { puzzleFeats, puzzleMode, puzzleParts } from "./puzzles/ui/index.ts";
import { PuzzlesButton } from "./puzzles/ui/map.tsx";
import { rules } from "./rules.ts";
import { createScene } from "./scene.ts";
import type { Event, State } from "./state.ts";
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
