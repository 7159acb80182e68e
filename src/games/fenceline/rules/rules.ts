import * as v from "valibot";
import { type Action, perTick, type Rules, type Setup, type Status } from "../../../core/rules.ts";
import { isInput, NO_INPUT } from "./actions.ts";
import { crawl } from "./crawler.ts";
import { OPEN } from "./grid.ts";
import { burrow } from "./mole.ts";
import { walk } from "./player.ts";
import { fly, touchesFence } from "./pterodactyl.ts";
import { createStage, percentOf } from "./stage.ts";
import type { Enemy, Event, Options, Stage, State } from "./state.ts";
import { RULES_VERSION, TUNING } from "./tuning.ts";
import { touching } from "./walker.ts";

export const FIRST_LEVELS = [1, 3, 5];

const ENDINGS: Record<Enemy, string> = {
  pterodactyl: "A pterodactyl broke your fence.",
  crawler: "A crawler caught you.",
  fuse: "The fuse caught up with you.",
  mole: "You ran into the mole.",
};

function start({ version, seed, options }: Setup<Options>): State {
  const tuning = TUNING[version];
  return {
    tuning,
    seed,
    input: NO_INPUT,
    score: 0,
    lives: tuning.firstLives,
    stage: createStage(tuning, seed, options.firstLevel),
    phase: "playing",
    frozenTicks: 0,
    lastHitBy: undefined,
    biggestClaimPercent: 0,
  };
}

function act(state: State, action: Action): boolean {
  if (!isInput(action) || action === state.input) return false;
  state.input = action;
  return true;
}

function burnFuse({ stage, tuning }: State, events: Event[]): void {
  const { fence } = stage;
  if (!fence || !stage.tuning.fuse) return;
  fence.stalledTicks++;
  if (fence.stalledTicks === tuning.fusePatienceTicks) events.push({ type: "fuseLit" });
  if (fence.stalledTicks > tuning.fusePatienceTicks) fence.burnt += perTick(tuning.fuseSpeed);
}

function moveEnemies(state: State, events: Event[]): void {
  const { ground, fence, pterodactyls, crawlers, moles, tuning } = state.stage;
  for (const pterodactyl of pterodactyls) fly(ground, pterodactyl, fence !== undefined);
  for (const crawler of crawlers) crawl(ground, crawler, tuning.crawlerStepMs);
  for (const mole of moles) burrow(state, mole, events);
  burnFuse(state, events);
}

function attacker({ ground, player, fence, pterodactyls, crawlers, moles }: Stage): Enemy | undefined {
  if (player.safeTicks > 0) return undefined;
  if (fence) {
    for (const pterodactyl of pterodactyls) if (touchesFence(ground, pterodactyl)) return "pterodactyl";
    if (fence.burnt >= fence.cells.length) return "fuse";
  }
  for (const crawler of crawlers) if (crawler.dazedTicks === 0 && touching(crawler, player)) return "crawler";
  for (const mole of moles) if (touching(mole, player)) return "mole";
  return undefined;
}

/** Returns whether a life was lost. */
function takeHit(state: State, events: Event[]): boolean {
  const { stage } = state;
  const by = attacker(stage);
  if (!by) return false;
  const fence = stage.fence?.cells ?? [];
  events.push({ type: "hit", by, cell: stage.player.cell, fence });
  for (const cell of fence) stage.ground[cell] = OPEN;
  stage.player.cell = stage.fence?.post ?? stage.player.cell;
  stage.fence = undefined;
  stage.player.waitTicks = 0;
  state.lives--;
  state.lastHitBy = by;
  state.phase = "hit";
  state.frozenTicks = state.tuning.hitFreezeTicks;
  return true;
}

function clearLevel(state: State, events: Event[]): void {
  const points = state.tuning.clearPoints(state.stage.level, state.lives);
  state.score += points;
  state.phase = "cleared";
  state.frozenTicks = state.tuning.clearFreezeTicks;
  events.push({ type: "cleared", points });
}

function startNextLevel(state: State, events: Event[]): void {
  const { tuning, stage } = state;
  const extraLife = stage.level % tuning.levelsPerExtraLife === 0 && state.lives < tuning.maxLives;
  if (extraLife) state.lives++;
  state.stage = createStage(tuning, state.seed, stage.level + 1);
  events.push({ type: "levelStarted", extraLife });
}

function thaw(state: State, events: Event[]): void {
  if (--state.frozenTicks > 0) return;
  if (state.phase === "cleared") startNextLevel(state, events);
  else {
    state.stage.player.safeTicks = state.tuning.safeTicks;
    events.push({ type: "returned" });
  }
  state.phase = "playing";
}

/** Enemies move and strike first, so a fence never closes over a pterodactyl and the flood always has its seeds. */
function tick(state: State, events: Event[]): void {
  if (state.phase !== "playing") {
    thaw(state, events);
    return;
  }
  const { stage } = state;
  moveEnemies(state, events);
  if (takeHit(state, events)) return;
  walk(state, events);
  if (percentOf(stage, stage.claimed) >= stage.tuning.targetPercent) clearLevel(state, events);
  else takeHit(state, events);
  if (stage.player.safeTicks > 0) stage.player.safeTicks--;
}

const isOver = (state: State): boolean => state.lives === 0;

function status(state: State): Status {
  const { score, lives, stage, lastHitBy } = state;
  const ending = lastHitBy && isOver(state) ? { reason: ENDINGS[lastHitBy], won: false } : undefined;
  return { score, lives, level: stage.level, ending };
}

export const rules: Rules<State, Options, Event> = {
  game: "fenceline",
  version: RULES_VERSION,
  options: v.object({ firstLevel: v.picklist(FIRST_LEVELS) }),
  start,
  act,
  tick,
  isOver,
  status,
};
