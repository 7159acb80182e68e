import type { Game, Mode } from "../../platform/game.ts";
import { sprintName, sprintOf } from "../../platform/sprint.ts";
import { racers } from "./bot/racers.ts";
import { drafts, importedSets, savedLevels } from "./data/shelves.ts";
import { commands, teach } from "./play/controls.ts";
import { createScene } from "./play/scene.ts";
import { arcadeRules, classicRules, type RuleBook, sprintRules, versusRules } from "./rules/books.ts";
import { type Options, TWISTS, type VersusOptions } from "./rules/options.ts";
import type { Event, State } from "./rules/state.ts";
import { text } from "./text/en.ts";
import { Editor } from "./ui/editor/editor.tsx";
import { Help } from "./ui/help.tsx";
import { puzzleCampaign } from "./ui/map/campaign.tsx";
import { openLevels, PuzzleMap } from "./ui/map/map.tsx";
import { Menu } from "./ui/menu.tsx";
import { puzzleMode } from "./ui/puzzle/mode.tsx";
import { EDITOR_SCREEN, MAP_SCREEN } from "./ui/screens.ts";
import { versus } from "./ui/versus.ts";
import { cover } from "./view/cover.ts";
import "./ui/blitz.css";
import "./ui/editor/editor.css";
import "./ui/map/map.css";
import "./ui/puzzle/puzzle.css";

const scored = <Own extends Options>(
  rules: RuleBook<Own>,
  name: Mode<State, Own>["name"],
): Mode<State, Own, Event> => ({
  rules,
  name,
  feats: ({ longestStreak, biggestShot }) => ({ longestStreak, biggestShot }),
  createScene,
});

const versusMode: Mode<State, VersusOptions, Event> = { rules: versusRules, name: text.modes.versus, createScene };

export const game: Game<Options> = {
  id: "blitz",
  text,
  cover,
  modes: [
    scored(arcadeRules, text.modes.arcade),
    scored(classicRules, text.modes.classic),
    puzzleMode,
    scored(sprintRules, sprintName(text.twists)),
    versusMode,
  ],
  defaultOptions: { mode: "arcade" },
  sprint: sprintOf(TWISTS, text.twists, racers),
  versus,
  preferences: { guide: { ...text.guide, initial: "full", inPause: true } },
  campaign: puzzleCampaign,
  commands,
  teach,
  Menu,
  Help,
  screens: { [MAP_SCREEN]: PuzzleMap, [EDITOR_SCREEN]: Editor },
  shelves: [importedSets, savedLevels, drafts],
  openText: openLevels,
};
