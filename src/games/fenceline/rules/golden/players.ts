import type { Bot } from "../../../../core/bot.ts";
import { randomBelow, randomStream } from "../../../../core/random.ts";
import type { Action, Rules } from "../../../../core/rules.ts";
import { inventRoute } from "../../bot/routes.ts";
import { inputFor, NO_INPUT } from "../actions.ts";
import { DIRECTIONS, DOWN, neighbour, stepsBetween, UP } from "../grid.ts";
import type { Enemy, State } from "../state.ts";

const ROUTES_TRIED = 80;
/** A route must leave the player this long to get away. */
const BREATHING_TICKS = 20;
const LONGEST_TICKS = 600;

function copyState(state: State): State {
  const { moleRandom, ...plain } = state.arena;
  const arena = { ...structuredClone(plain), moleRandom: moleRandom.clone() };
  return { ...state, arena, ...(state.expedition && { expedition: structuredClone(state.expedition) }) };
}

/** Plays a route on a copy. Returns the input for each tick and the cells claimed a tick, unless it costs a life. */
function rehearse(
  rules: Rules<State>,
  from: State,
  cells: number[],
  slow: boolean,
): { inputs: Action[]; worth: number } | undefined {
  const state = copyState(from);
  const { arena } = state;
  const inputs: Action[] = [];
  const hold = (input: Action): void => {
    rules.act(state, input, []);
    rules.tick?.(state, []);
  };
  for (const cell of cells) {
    const direction = DIRECTIONS.find((way) => neighbour(arena.player.cell, way) === cell);
    while (arena.player.cell !== cell && state.phase === "playing") {
      if (inputs.push(inputFor(direction, slow)) > LONGEST_TICKS) return undefined;
      hold(inputFor(direction, slow));
    }
  }
  const worth = (arena.claimed - from.arena.claimed) / (inputs.length + BREATHING_TICKS);
  for (let tick = 0; tick < BREATHING_TICKS; tick++) hold(NO_INPUT);
  return state.phase === "hit" || state.lives < from.lives || arena.fence ? undefined : { inputs, worth };
}

/** Tries routes against the rules themselves, so it knows just where every enemy will be. */
export function createSeer(rules: Rules<State>, seed: string): Bot<State> {
  const random = randomStream(seed, "seer");
  let inputs: Action[] = [];
  return (state) => {
    if (state.phase !== "playing") inputs = [];
    else if (inputs.length === 0) {
      let best = Number.NEGATIVE_INFINITY;
      for (let tried = 0; tried < ROUTES_TRIED; tried++) {
        const route = inventRoute(state.arena, random);
        const outcome = route && rehearse(rules, state, route.cells, randomBelow(random, 4) === 0);
        if (outcome && outcome.worth > best) [best, inputs] = [outcome.worth, outcome.inputs];
      }
    }
    return [inputs.shift() ?? NO_INPUT];
  };
}

/** Puts itself in the way of one enemy. */
export function createVictim(enemy: Enemy): Bot<State> {
  return ({ arena: { player, fence, moles } }) => {
    if (enemy === "crawler") return [NO_INPUT];
    if (enemy === "mole") {
      const gapFrom = (cell: number): number => stepsBetween(cell, moles[0]?.cell ?? cell);
      return [inputFor(DIRECTIONS.find((way) => gapFrom(neighbour(player.cell, way)) < gapFrom(player.cell)))];
    }
    if (!fence || fence.longest < 20) return [inputFor(UP)];
    // It backs up a little before it stalls, since going back is a rule of its own.
    return [fence.cells.length > 17 ? inputFor(DOWN) : NO_INPUT];
  };
}

/** Holds inputs at random, and so backs up, stalls and changes speed as no careful player does. */
export function createFumbler(seed: string): Bot<State> {
  const random = randomStream(seed, "fumbler");
  return () =>
    randomBelow(random, 8) === 0 ? [inputFor(DIRECTIONS.at(randomBelow(random, 5)), randomBelow(random, 2) === 0)] : [];
}
