import { type Action, perTick, type Rules, type Status, TICKS_PER_SECOND } from "../../../core/rules.ts";
import { isInput, NO_INPUT } from "./actions.ts";
import { createArena, percentOf } from "./arena.ts";
import { crawl } from "./crawler.ts";
import { type Ground, OPEN } from "./grid.ts";
import { burrow } from "./mole.ts";
import { walk } from "./player.ts";
import { fly, touchesFence } from "./pterodactyl.ts";
import type { Arena, Enemy, Event, Foe, State } from "./state.ts";
import type { Tuning } from "./tuning.ts";
import { touching } from "./walker.ts";

const LAST_SECONDS = 5;

export function startAt(tuning: Tuning, seed: string, firstLevel: number, ground?: Ground): State {
  return {
    tuning,
    seed,
    input: NO_INPUT,
    score: 0,
    lives: tuning.firstLives,
    arena: createArena(tuning, seed, firstLevel, ground),
    firstLevel,
    ticksLeft: tuning.limitTicks,
    phase: "playing",
    frozenTicks: 0,
    lastHitBy: undefined,
    biggestClaimPercent: 0,
    multiplier: 1,
  };
}

function act(state: State, action: Action): boolean {
  if (!isInput(action) || action === state.input) return false;
  state.input = action;
  return true;
}

function burnFuse({ arena, tuning }: State, events: Event[]): void {
  const { fence } = arena;
  if (!fence || !arena.tuning.fuse) return;
  fence.stalledTicks++;
  if (fence.stalledTicks === tuning.fusePatienceTicks) events.push({ type: "fuseLit" });
  if (fence.stalledTicks > tuning.fusePatienceTicks) fence.burnt += perTick(tuning.fuseSpeed);
}

export function moveEnemies(state: State, events: Event[]): void {
  const { ground, fence, pterodactyls, crawlers, moles, tuning } = state.arena;
  for (const pterodactyl of pterodactyls) fly(ground, pterodactyl, fence !== undefined);
  for (const crawler of crawlers) crawl(ground, crawler, tuning.crawlerStepMs);
  for (const mole of moles) burrow(state, mole, events);
  burnFuse(state, events);
}

export function attacker({ ground, player, fence, pterodactyls, crawlers, moles }: Arena): Enemy | undefined {
  if (player.safeTicks > 0) return undefined;
  if (fence) {
    for (const pterodactyl of pterodactyls) if (touchesFence(ground, pterodactyl)) return "pterodactyl";
    if (fence.burnt >= fence.cells.length) return "fuse";
  }
  for (const crawler of crawlers) if (crawler.dazedTicks === 0 && touching(crawler, player)) return "crawler";
  for (const mole of moles) if (touching(mole, player)) return "mole";
  return undefined;
}

/** Erases the fence, and takes the player back to where it began. */
export function knockBack(state: State, by: Foe, events: Event[]): void {
  const { arena } = state;
  const fence = arena.fence?.cells ?? [];
  events.push({ type: "hit", by, cell: arena.player.cell, fence });
  for (const cell of fence) arena.ground[cell] = OPEN;
  arena.player.cell = arena.fence?.post ?? arena.player.cell;
  arena.fence = undefined;
  arena.player.waitTicks = 0;
  state.lastHitBy = by;
  state.phase = "hit";
  state.frozenTicks = state.tuning.hitFreezeTicks;
}

/** Returns whether a life was lost. */
function takeHit(state: State, events: Event[]): boolean {
  const by = attacker(state.arena);
  if (!by) return false;
  knockBack(state, by, events);
  state.lives--;
  return true;
}

function clearLevel(state: State, events: Event[]): void {
  const points = state.tuning.clearPoints(state.arena.level, state.lives);
  state.score += points;
  state.phase = "cleared";
  state.frozenTicks = state.tuning.clearFreezeTicks;
  events.push({ type: "cleared", points });
}

function startNextLevel(state: State, events: Event[]): void {
  const { tuning, arena } = state;
  const extraLife = arena.level % tuning.levelsPerExtraLife === 0 && state.lives < tuning.maxLives;
  if (extraLife) state.lives++;
  state.arena = createArena(tuning, state.seed, arena.level + 1);
  events.push({ type: "levelStarted", extraLife });
}

export function thaw(state: State, events: Event[]): void {
  if (--state.frozenTicks > 0) return;
  if (state.phase === "cleared") startNextLevel(state, events);
  else {
    state.arena.player.safeTicks = state.tuning.safeTicks;
    events.push({ type: "returned" });
  }
  state.phase = "playing";
}

export function runClock(state: State, events: Event[]): void {
  if (state.ticksLeft === undefined) return;
  const seconds = --state.ticksLeft / TICKS_PER_SECOND;
  if (Number.isInteger(seconds) && seconds <= LAST_SECONDS) events.push({ type: "clockTicked", seconds });
}

/** Enemies move and strike first, so a fence never closes over a pterodactyl and the flood always has its seeds. */
function tick(state: State, events: Event[]): void {
  runClock(state, events);
  if (state.phase !== "playing") {
    thaw(state, events);
    return;
  }
  const { arena } = state;
  moveEnemies(state, events);
  if (takeHit(state, events)) return;
  walk(state, events);
  if (percentOf(arena, arena.claimed) >= arena.tuning.targetPercent) clearLevel(state, events);
  else takeHit(state, events);
  if (arena.player.safeTicks > 0) arena.player.safeTicks--;
}

const isOver = (state: State): boolean => state.lives === 0 || state.ticksLeft === 0;

function endingOf({ lives, lastHitBy, ticksLeft }: State): Status["ending"] {
  if (lives === 0 && lastHitBy) return { id: lastHitBy, won: false };
  return ticksLeft === 0 ? { id: "time", won: true } : undefined;
}

/** What all of the game's rule books share. */
export const FENCING: Pick<Rules<State, unknown, Event>, "game" | "act" | "tick" | "isOver" | "status"> = {
  game: "fenceline",
  act,
  tick,
  isOver,
  status: (state) => ({ score: state.score, lives: state.lives, level: state.arena.level, ending: endingOf(state) }),
};
