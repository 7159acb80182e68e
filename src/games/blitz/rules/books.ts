import type { Rules, Setup } from "../../../core/rules.ts";
import {
  arcadeOptions,
  classicOptions,
  type EndlessOptions,
  type Options,
  type PuzzleOptions,
  puzzleOptions,
  type SprintOptions,
  sprintOptions,
  type VersusOptions,
  versusOptions,
} from "./options.ts";
import { startLevels, startPuzzle, startSprint, statusOf, swapOrShoot } from "./rules.ts";
import type { Event, State } from "./state.ts";
import {
  ARCADE_TUNING,
  CLASSIC_TUNING,
  newestVersion,
  PUZZLE_TUNING,
  SPRINT_TUNING,
  type Tuning,
  type TuningByVersion,
  VERSUS_TUNING,
} from "./tuning.ts";
import { actInDuel, exchange, startDuel, tickDuel } from "./versus.ts";

export type RuleBook<Own extends Options> = Rules<State, Own, Event>;

/** A book that is played a shot at a time. Its version is the newest in its own tuning table. */
function turnBased<Own extends Options, Numbers extends Tuning>(
  mode: Own["mode"],
  options: RuleBook<Own>["options"],
  tunings: TuningByVersion<Numbers>,
  start: (tuning: Numbers, setup: Setup<Own>) => State,
): RuleBook<Own> {
  return {
    game: "blitz",
    mode,
    version: newestVersion(tunings),
    options,
    start: (setup) => start(tunings[setup.version], setup),
    act: swapOrShoot,
    isOver: (state) => state.outcome !== undefined,
    status: statusOf,
  };
}

export const arcadeRules: RuleBook<EndlessOptions> = turnBased("arcade", arcadeOptions, ARCADE_TUNING, startLevels);
export const classicRules: RuleBook<EndlessOptions> = turnBased("classic", classicOptions, CLASSIC_TUNING, startLevels);
export const puzzleRules: RuleBook<PuzzleOptions> = turnBased("puzzle", puzzleOptions, PUZZLE_TUNING, startPuzzle);
export const sprintRules: RuleBook<SprintOptions> = turnBased("sprint", sprintOptions, SPRINT_TUNING, startSprint);

export const versusRules: RuleBook<VersusOptions> = {
  ...turnBased("versus", versusOptions, VERSUS_TUNING, startDuel),
  act: actInDuel,
  tick: tickDuel,
  exchange,
};

export const books: readonly RuleBook<Options>[] = [arcadeRules, classicRules, puzzleRules, sprintRules, versusRules];
