import { randomStream } from "../../../../core/random.ts";
import type { Rules, Status } from "../../../../core/rules.ts";
import { hatchPterodactyl, percentOf } from "../arena.ts";
import { keepToEdge } from "../crawler.ts";
import { columnOf, RIGHT, rowOf } from "../grid.ts";
import { walk } from "../player.ts";
import { attacker, knockBack, moveEnemies, runClock, startAt, thaw } from "../rules.ts";
import type { Event, Expedition, Power } from "../state.ts";
import { TUNING, type Tuning } from "../tuning.ts";
import { bodyOf, leadBoss } from "./boss.ts";
import { cellsOf, type FieldMap } from "./map-format.ts";
import { MAP_IDS, type MapId, mapOf } from "./maps.ts";
import { closeAndCollect } from "./spoils.ts";
import { EXPEDITION_TUNING, type ExpeditionState, type ExpeditionTuning } from "./tuning.ts";
import { moveWildlife, waspAt, wildAttacker } from "./wildlife.ts";

const POWERS: readonly Power[] = ["speed", "freeze", "shield"];

const USUAL = TUNING[1];

/** The map itself places all but the crawlers. */
function tuningOf({ targetPercent, speed, crawlers, crawlerStepMs, fuse }: FieldMap): Tuning {
  const unplaced = { islands: 0, pterodactyls: 0, moles: 0 };
  return {
    ...USUAL,
    level: () => ({ ...unplaced, targetPercent, pterodactylSpeed: speed, crawlers, crawlerStepMs, fuse }),
  };
}

function expeditionOn(map: FieldMap, { spitTicks, roamTicks }: ExpeditionTuning): Expedition {
  return {
    crates: POWERS.flatMap((power) => cellsOf(map, power).map((cell) => ({ cell, power }))),
    wasps: cellsOf(map, "wasp").map(waspAt),
    // They take turns.
    spitters: cellsOf(map, "spitter").map((cell, index, all) => ({
      cell,
      waitTicks: Math.round(spitTicks * (1 + index / all.length)),
    })),
    shots: [],
    boss: map.boss && { id: map.boss, doing: "roaming", ticksLeft: roamTicks, aim: 0 },
    speedTicks: 0,
    freezeTicks: 0,
    hasShield: false,
    cages: 0,
    stars: 0,
  };
}

/** The seed decides only which way the flyers set off, and how moles wander. */
export function setOut(version: number, seed: string, id: MapId): ExpeditionState {
  const map = mapOf(id);
  const expeditionTuning = EXPEDITION_TUNING[version];
  const state = startAt(tuningOf(map), seed, MAP_IDS.indexOf(id) + 1, map.ground);
  const { arena } = state;
  const random = randomStream(seed, "flyers");
  arena.pterodactyls = cellsOf(map, "flyer").map((cell) => ({
    ...hatchPterodactyl(map.speed, random, columnOf(cell), rowOf(cell)),
    reach: map.boss ? expeditionTuning.bossReach : 1,
  }));
  arena.moles = cellsOf(map, "mole").map((cell) => ({ cell, heading: RIGHT, waitTicks: 0 }));
  for (const crawler of arena.crawlers) keepToEdge(arena.ground, crawler, 0);
  return { ...state, map: id, expeditionTuning, expedition: expeditionOn(map, expeditionTuning) };
}

/** The share at which each star is won. A boss's pen is past 85%, so it brings two at once. */
const starPercents = ({ arena, expeditionTuning }: ExpeditionState): number[] =>
  [0, ...expeditionTuning.starPercents].map((percent) => Math.max(percent, arena.tuning.targetPercent));

export const nextStarPercent = (state: ExpeditionState): number | undefined =>
  starPercents(state).at(state.expedition.stars);

function finish(state: ExpeditionState, events: Event[]): void {
  const { arena, expedition, expeditionTuning } = state;
  const points = expeditionTuning.clearPoints(expedition.stars, state.lives);
  state.score += points;
  state.phase = "cleared";
  state.frozenTicks = expeditionTuning.revealTicks;
  state.ticksLeft = undefined;
  arena.fence = undefined;
  events.push({ type: "cleared", points });
}

/** The first star wins the map, and starts a clock for the others. No star is ever taken back. */
function awardStars(state: ExpeditionState, events: Event[]): void {
  const { arena, expedition } = state;
  const percents = starPercents(state);
  const stars = percents.filter((percent) => percentOf(arena, arena.claimed) >= percent).length;
  if (stars <= expedition.stars) return;
  state.ticksLeft = (state.ticksLeft ?? 0) + (stars - expedition.stars) * state.expeditionTuning.bonusTicks;
  expedition.stars = stars;
  events.push({ type: "starWon", stars });
  if (stars === percents.length) finish(state, events);
}

/** Returns whether the player was hit. A shield is lost in place of a life. */
function takeHit(state: ExpeditionState, events: Event[]): boolean {
  const { expedition } = state;
  const by = attacker(state.arena) ?? wildAttacker(state);
  if (!by) return false;
  knockBack(state, by === "pterodactyl" && expedition.boss ? "boss" : by, events);
  if (expedition.hasShield) events.push({ type: "shieldBroke" });
  else state.lives--;
  expedition.hasShield = false;
  expedition.shots = [];
  if (state.lives === 0 && expedition.stars > 0) finish(state, events);
  return true;
}

function moveFoes(state: ExpeditionState, events: Event[]): void {
  const { boss } = state.expedition;
  const before = boss && { ...bodyOf(state) };
  moveEnemies(state, events);
  moveWildlife(state, events);
  if (boss && before) leadBoss(state, boss, before, events);
}

function runSpeed({ expedition, expeditionTuning, tuning }: ExpeditionState): Tuning {
  if (expedition.speedTicks > 0) expedition.speedTicks--;
  const factor = expedition.speedTicks > 0 ? expeditionTuning.speedFactor : 1;
  const playerSpeed = USUAL.playerSpeed * factor;
  return playerSpeed === tuning.playerSpeed ? tuning : { ...tuning, playerSpeed, slowSpeed: USUAL.slowSpeed * factor };
}

function play(state: ExpeditionState, events: Event[]): void {
  const { arena, expedition } = state;
  state.tuning = runSpeed(state);
  if (expedition.freezeTicks > 0) expedition.freezeTicks--;
  else moveFoes(state, events);
  if (takeHit(state, events)) return;
  walk(state, events, (_, fence) => {
    closeAndCollect(state, fence, events);
    awardStars(state, events);
  });
  if (state.phase !== "playing" || takeHit(state, events)) return;
  if (arena.player.safeTicks > 0) arena.player.safeTicks--;
  runClock(state, events);
  if (state.ticksLeft === 0) finish(state, events);
}

function tick(state: ExpeditionState, events: Event[]): void {
  if (state.phase === "playing") play(state, events);
  else if (state.phase === "hit") thaw(state, events);
  else state.frozenTicks--;
}

const isOver = ({ phase, frozenTicks, lives }: ExpeditionState): boolean =>
  phase === "cleared" ? frozenTicks === 0 : lives === 0;

function endingOf(state: ExpeditionState): Status["ending"] {
  const { arena, phase, lastHitBy } = state;
  if (!isOver(state)) return undefined;
  if (phase !== "cleared" && lastHitBy) return { id: lastHitBy, won: false };
  return { id: state.expedition.boss ? "penned" : "explored", won: true, count: percentOf(arena, arena.claimed) };
}

/** Where the Expedition's rule book differs from the others. */
export const EXPLORING: Pick<Rules<ExpeditionState, unknown, Event>, "tick" | "isOver" | "status"> = {
  tick,
  isOver,
  status: (state) => ({
    score: state.score,
    lives: state.lives,
    level: state.arena.level,
    stop: state.map,
    ending: endingOf(state),
  }),
};
