import type { Bot } from "../../../core/bot.ts";
import { randomStream } from "../../../core/random.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../core/rules.ts";
import { inputFor } from "../rules/actions.ts";
import { DIRECTIONS, neighbour, openAt, stepsBetween } from "../rules/grid.ts";
import type { Expedition, State } from "../rules/state.ts";
import { type Eyesight, type Forecast, forecast, lookAt, type Sighting } from "./forecast.ts";
import { type Hazards, hazardRisk, hazardsAhead, lookAtHazards } from "./hazards.ts";
import { inventRoute, type Route, retreat } from "./routes.ts";

/** The bot cannot tell where enemies will be any further ahead than this, and trusts to luck beyond. */
const HORIZON_TICKS = 75;
/** How many cells it likes to keep between an enemy and itself or its fence. */
const FLYER_BERTH = 6;
const WALKER_BERTH = 2;
/** It checks a fence against a pterodactyl only at every so many steps. */
const STRIDE = 3;
/** No claim is worth this many cells a tick, so any safe route beats any risky one. */
const RISK_COST = 100;

export interface Skill extends Eyesight {
  routesTried: number;
  /** In cells. */
  longestRoute: number;
}

const CAREFUL: Skill = { routesTried: 24, longestRoute: 75, speedError: 0.3, oversight: 0.3 };

type Outlook = Forecast & { hazards: Hazards | undefined };

/** By how many cells enemies are expected to come too close, on a route and in the pause that follows it. */
function risk({ arena, tuning }: State, { cells }: Route, ahead: Outlook, pauseTicks: number): number {
  const stepTicks = TICKS_PER_SECOND / tuning.playerSpeed;
  const steps = Math.min(cells.length * stepTicks + pauseTicks, HORIZON_TICKS) / stepTicks;
  const exposed = arena.fence?.cells.filter((_, index) => index % STRIDE === 0) ?? [];
  const flyerBerth = FLYER_BERTH + 1.5 * ((arena.pterodactyls[0].reach ?? 1) - 1);
  let worst = 0;
  for (let step = 0; step < steps; step++) {
    const tick = Math.floor(step * stepTicks);
    const cell = cells[Math.min(step, cells.length - 1)] ?? arena.player.cell;
    for (const track of ahead.walkers) worst = Math.max(worst, WALKER_BERTH + 1 - stepsBetween(track[tick], cell));
    if (step % STRIDE > 0 || !openAt(arena.ground, cell)) continue;
    exposed.push(cell);
    for (const track of ahead.flyers) {
      for (const drawn of exposed) worst = Math.max(worst, flyerBerth + 1 - stepsBetween(track[tick], drawn));
    }
    if (ahead.hazards) worst = Math.max(worst, hazardRisk(ahead.hazards, exposed, tick));
  }
  return worst;
}

/**
 * Plays as a careful person might. It looks at the enemies once in each reaction time, acts only on
 * the look before that one, and keeps to a route until the route is done or seems unsafe.
 */
export function createBot(seed: string, reactionMs = 250, skill = CAREFUL): Bot<State> {
  const random = randomStream(seed, "bot");
  const reactionTicks = Math.max(1, ticksIn(reactionMs / 1000));
  let route: Route = { cells: [], gain: 0 };
  let sighting: Sighting | undefined;
  let hazardsSeen: Expedition | undefined;
  let ticks = 0;

  function rethink(state: State, seen: Sighting): void {
    const ahead = {
      ...forecast(state.arena, seen, reactionTicks, HORIZON_TICKS),
      hazards: hazardsSeen && hazardsAhead(state.arena, hazardsSeen, reactionTicks, HORIZON_TICKS),
    };
    if (route.cells.length > 0 && risk(state, route, ahead, reactionTicks) === 0) return;
    const choices = [route, retreat(state.arena)];
    for (let tried = 0; tried < skill.routesTried; tried++) {
      const invented = inventRoute(state.arena, random);
      if (invented && invented.cells.length <= skill.longestRoute) choices.push(invented);
    }
    let best = Number.NEGATIVE_INFINITY;
    for (const choice of choices) {
      const pace = choice.cells.length === 0 ? 0 : choice.gain / (choice.cells.length + reactionTicks);
      if (pace <= best) continue;
      const worth = pace - RISK_COST * risk(state, choice, ahead, reactionTicks);
      if (worth > best) [best, route] = [worth, choice];
    }
  }

  return (state) => {
    const { cell } = state.arena.player;
    if (route.cells[0] === cell) route.cells.shift();
    if (state.phase !== "playing") {
      route.cells = [];
      sighting = undefined;
    } else if (ticks++ % reactionTicks === 0) {
      if (sighting) rethink(state, sighting);
      sighting = lookAt(state.arena, skill, random);
      hazardsSeen = state.expedition && lookAtHazards(state.expedition, skill, random);
    }
    const input = inputFor(DIRECTIONS.find((direction) => neighbour(cell, direction) === route.cells[0]));
    return input === state.input ? [] : [input];
  };
}
