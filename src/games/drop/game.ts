import type { Game } from "../../platform/game.ts";
import { sprintOf } from "../../platform/sprint.ts";
import { racers } from "./bot/racers.ts";
import { studyShelf } from "./data/study.ts";
import { commands, preferences, teach } from "./play/commands.ts";
import { DEFAULT_OPTIONS, type Options } from "./rules/options.ts";
import { rules } from "./rules/rules.ts";
import { TWISTS } from "./rules/sprints.ts";
import { text } from "./text/en.ts";
import { BoardFiles, openBoard } from "./ui/board-files.tsx";
import { Help } from "./ui/help.tsx";
import { campaign, LessonMap } from "./ui/lessons/campaign.tsx";
import { lessonMode } from "./ui/lessons/mode.tsx";
import { Menu } from "./ui/menu.tsx";
import { mainMode, sprintMode } from "./ui/modes.ts";
import { cover } from "./view/cover.ts";
import "./ui/drop.css";

export const game: Game<Options> = {
  id: rules.game,
  text,
  cover,
  modes: [mainMode, sprintMode, lessonMode],
  defaultOptions: DEFAULT_OPTIONS,
  sprint: sprintOf(TWISTS, text.twists, racers),
  campaign,
  commands,
  preferences,
  teach,
  Menu,
  Extras: BoardFiles,
  Help,
  screens: { [campaign.screen]: LessonMap },
  shelves: [studyShelf],
  openText: openBoard,
};
