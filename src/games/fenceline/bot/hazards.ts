import { type Random, randomFraction } from "../../../core/random.ts";
import { perTick } from "../../../core/rules.ts";
import { CROSS, moveShot, shotFrom } from "../rules/expedition/shots.ts";
import { EXPEDITION_TUNING, EXPEDITION_VERSION } from "../rules/expedition/tuning.ts";
import { stepsBetween } from "../rules/grid.ts";
import { cellUnder } from "../rules/pterodactyl.ts";
import type { Arena, Expedition, Shot } from "../rules/state.ts";
import type { Eyesight } from "./forecast.ts";

const { shotSpeed, spitWarningTicks, waspSpeed } = EXPEDITION_TUNING[EXPEDITION_VERSION];
const BERTH = 3;

/** What the bot expects of the foes that only the Expedition has. */
export interface Hazards {
  waspCells: number[];
  spitterCells: number[];
  /** For each shot, its cell at each tick from now in which it is in the air. */
  shots: (number | undefined)[][];
  /** No fence should be open after this tick, when a boss attacks. */
  deadline: number;
}

/** A copy, less what the bot overlooks. A boss's signal is too loud to miss. */
export function lookAtHazards(expedition: Expedition, { oversight }: Eyesight, random: Random): Expedition {
  const noticed = <Thing>(things: Thing[]): Thing[] =>
    things.filter(() => randomFraction(random) >= oversight).map((thing) => ({ ...thing }));
  const { wasps, spitters, shots, boss } = expedition;
  return {
    ...expedition,
    wasps: noticed(wasps),
    spitters: noticed(spitters),
    shots: noticed(shots),
    boss: boss && { ...boss },
  };
}

/** Like a person, it knows of a spit or an attack only once that is signalled. */
export function hazardsAhead({ ground }: Arena, seen: Expedition, ageTicks: number, ticks: number): Hazards {
  function track(shot: Shot, delayTicks: number): (number | undefined)[] {
    const cells: (number | undefined)[] = [];
    for (let tick = delayTicks - ageTicks; tick < ticks && moveShot(ground, shot); tick++) {
      if (tick >= 0) cells[tick] = cellUnder(shot);
    }
    return cells;
  }
  const volleys = seen.spitters
    .filter(({ waitTicks }) => waitTicks <= spitWarningTicks)
    .flatMap(({ cell, waitTicks }) => CROSS.map((way) => track(shotFrom(cell, way, shotSpeed), waitTicks)));
  const { boss } = seen;
  return {
    waspCells: seen.wasps.map(({ cell }) => cell),
    spitterCells: seen.spitters.map(({ cell }) => cell),
    shots: [...seen.shots.map((shot) => track(shot, 0)), ...volleys],
    deadline: boss?.doing === "signalling" ? boss.ticksLeft - ageTicks : Number.POSITIVE_INFINITY,
  };
}

/** By how many cells they come too close at a tick, to a fence whose last cell the player is on. */
export function hazardRisk(hazards: Hazards, fence: readonly number[], tick: number): number {
  const player = fence[fence.length - 1];
  let nearest = tick > hazards.deadline ? BERTH : Number.POSITIVE_INFINITY;
  for (const cell of hazards.spitterCells) nearest = Math.min(nearest, stepsBetween(cell, player));
  for (const cell of hazards.waspCells)
    nearest = Math.min(nearest, stepsBetween(cell, player) - tick * perTick(waspSpeed));
  for (const track of hazards.shots) {
    const cell = track[tick];
    if (cell !== undefined) for (const drawn of fence) nearest = Math.min(nearest, stepsBetween(cell, drawn));
  }
  return BERTH + 1 - nearest;
}
