import type { Game, Mode } from "../../platform/game.ts";
import type { Words } from "../../platform/text/catalogue.ts";
import { drafts, importedSets, savedLevels } from "./data/shelves.ts";
import { commands, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import { arcadeRules, classicRules, type RuleBook } from "./rules/books.ts";
import type { EndlessOptions, Options } from "./rules/options.ts";
import type { Event, State } from "./rules/state.ts";
import { text } from "./text/en.ts";
import { Editor } from "./ui/editor/editor.tsx";
import { Help } from "./ui/help.tsx";
import { openLevels, PuzzleMap } from "./ui/map/map.tsx";
import { Menu, PuzzlesButton } from "./ui/menu.tsx";
import { puzzleMode } from "./ui/puzzle/mode.tsx";
import { EDITOR_SCREEN, MAP_SCREEN } from "./ui/screens.ts";
import { cover } from "./view/cover.ts";
import "./ui/blitz.css";
import "./ui/editor/editor.css";
import "./ui/map/map.css";
import "./ui/puzzle/puzzle.css";

const endless = (rules: RuleBook<EndlessOptions>, name: Words): Mode<State, EndlessOptions, Event> => ({
  rules,
  name,
  feats: ({ longestStreak, biggestShot }) => ({ longestStreak, biggestShot }),
  createScene,
});

export const game: Game<Options> = {
  id: "blitz",
  text,
  cover,
  modes: [endless(arcadeRules, text.modes.arcade), endless(classicRules, text.modes.classic), puzzleMode],
  defaultOptions: { mode: "arcade" },
  commands,
  teach,
  Menu,
  Extras: PuzzlesButton,
  Help,
  screens: { [MAP_SCREEN]: PuzzleMap, [EDITOR_SCREEN]: Editor },
  shelves: [importedSets, savedLevels, drafts],
  openText: openLevels,
};
