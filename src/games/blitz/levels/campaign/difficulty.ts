import { clamp, range } from "../../../../core/numbers.ts";
import { randomBelow, randomStream } from "../../../../core/random.ts";
import { AIMS_PER_DEGREE, aimOf, MAX_AIM, SWAP, shotAt } from "../../rules/aim.ts";
import { puzzleRules } from "../../rules/books.ts";
import { greedyShot } from "../../solver/solver.ts";
import { type Level, startOf } from "../level.ts";

const GAMES = 100;
const SHOTS_FOR_A_LOSS = 100;
const MAX_AIM_ERROR = 2 * AIMS_PER_DEGREE;

function botShots(level: Level, game: number): number {
  const random = randomStream(String(game), "difficulty");
  const state = startOf(level);
  while (!state.outcome) {
    const actions = greedyShot(state);
    if (actions.length === 0) break;
    const error = randomBelow(random, 2 * MAX_AIM_ERROR + 1) - MAX_AIM_ERROR;
    for (const action of actions) {
      puzzleRules.act(state, action === SWAP ? SWAP : shotAt(clamp(aimOf(action) + error, -MAX_AIM, MAX_AIM)), []);
    }
  }
  return state.outcome === "won" ? state.shots : SHOTS_FOR_A_LOSS;
}

/** The mean number of shots taken by a bot that never plans ahead and has an unsteady aim. */
export const difficultyOf = (level: Level): number =>
  range(GAMES).reduce((sum, game) => sum + botShots(level, game), 0) / GAMES;
