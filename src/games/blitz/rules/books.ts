import type { Rules, Setup } from "../../../core/rules.ts";
import {
  arcadeOptions,
  classicOptions,
  type EndlessOptions,
  type Options,
  type PuzzleOptions,
  puzzleOptions,
} from "./options.ts";
import { startEndless, startPuzzle, statusOf, swapOrShoot } from "./rules.ts";
import type { Event, State } from "./state.ts";
import { ARCADE_TUNING, CLASSIC_TUNING, PUZZLE_TUNING, type Tuning, type TuningByVersion } from "./tuning.ts";

export type RuleBook<Own extends Options> = Rules<State, Own, Event>;

/** A book that is played a shot at a time. Its version is the newest in its own tuning table. */
function turnBased<Own extends Options>(
  mode: Own["mode"],
  options: RuleBook<Own>["options"],
  tunings: TuningByVersion,
  start: (tuning: Tuning, setup: Setup<Own>) => State,
): RuleBook<Own> {
  return {
    game: "blitz",
    mode,
    version: Math.max(...Object.keys(tunings).map(Number)),
    options,
    start: (setup) => start(tunings[setup.version], setup),
    act: swapOrShoot,
    isOver: (state) => state.outcome !== undefined,
    status: statusOf,
  };
}

export const arcadeRules = turnBased<EndlessOptions>("arcade", arcadeOptions, ARCADE_TUNING, startEndless);
export const classicRules = turnBased<EndlessOptions>("classic", classicOptions, CLASSIC_TUNING, startEndless);
export const puzzleRules = turnBased<PuzzleOptions>("puzzle", puzzleOptions, PUZZLE_TUNING, startPuzzle);

export const books: readonly RuleBook<Options>[] = [arcadeRules, classicRules, puzzleRules];
