import { contestFor } from "../scripts/rooms/simulation.ts";
import { racers as balloonsRacers } from "../src/games/balloons/bot/racers.ts";
import { sprintRules as balloonsSprint } from "../src/games/balloons/rules/sprint.ts";
import { racers as blitzRacers } from "../src/games/blitz/bot/racers.ts";
import { sprintRules as blitzSprint, versusRules } from "../src/games/blitz/rules/books.ts";
import { racers as dropRacers } from "../src/games/drop/bot/racers.ts";
import { sprintRules as dropSprint } from "../src/games/drop/rules/rules.ts";
import { racers as fencelineRacers } from "../src/games/fenceline/bot/racers.ts";
import { sprintRules as fencelineSprint } from "../src/games/fenceline/rules/books.ts";
import type { Contest } from "../src/shell/play/room/contest.ts";
import type { Inputs } from "./suite.ts";

const SPRINT = { mode: "sprint" };

/** All that a room can play, with each game's racers for players. */
export const CONTESTS: readonly Contest[] = [
  contestFor(versusRules, { mode: "versus" }, blitzRacers),
  contestFor(blitzSprint, SPRINT, blitzRacers),
  contestFor(balloonsSprint, SPRINT, balloonsRacers),
  contestFor(dropSprint, SPRINT, dropRacers),
  contestFor(fencelineSprint, SPRINT, fencelineRacers),
];

export const contestsFor = ({ game }: Inputs): Contest[] =>
  CONTESTS.filter(({ choice }) => !game || choice.game === game);

export const contestName = ({ choice }: Contest): string => `${choice.game} ${choice.kind}`;
