import { type Golden, type GoldenPlan, nextDraws } from "../../../../core/golden.ts";
import { createCarnivalBot, EXPERT } from "../../bot/carnival-bot.ts";
import { FAIRGROUND_IDS, type FairgroundId } from "../carnival/design.ts";
import { carnivalRules, endlessRules, starsOf } from "../carnival/rules.ts";
import type { Event, State } from "../carnival/state.ts";
import { UPGRADES } from "../carnival/tuning.ts";

function numbersOf(state: State): (number | boolean)[] {
  const { shooter, boss } = state;
  return [
    ...[state.ticks, state.act, state.phaseTicks, state.score, state.lives, state.combo, state.pops, state.shots],
    ...[state.hasNet, state.safeTicks, state.stunTicks, state.frenzyTicks, state.flightsSent, state.ticksToFlight],
    ...[shooter.x, shooter.targetX, shooter.reloadTicks],
    ...(boss ? [boss.x, boss.y, boss.stageIndex, boss.restTicks, boss.openTicks] : []),
    ...state.balloons.flatMap(({ x, y, radius, health }) => [x, y, radius, health]),
    ...state.bullets.flatMap(({ x, y, radius }) => [x, y, radius]),
    ...state.strikes.flatMap(({ x, halfWidth, ticksLeft }) => [x, halfWidth, ticksLeft]),
    ...[state.waveRandom, state.offerRandom, state.attackRandom].flatMap(nextDraws),
  ];
}

function landmarkOf(event: Event): string {
  if (event.type === "pop") return `popped ${event.balloon.kind}`;
  if (event.type === "upgrade") return `took ${event.upgrade}`;
  return "cost" in event ? `${event.type} cost ${event.cost}` : event.type;
}

/** What each fairground brings in, and what can go wrong in it. */
const SIGHTS: Readonly<Record<FairgroundId, string[]>> = {
  meadow: ["popped quarter", "popped armour", "strike cost life"],
  harvest: ["popped knot", "popped gas"],
  pier: ["popped bomber", "popped golden", "strike cost stun", "escape cost life"],
  peaks: ["gust", "glance"],
  circus: ["escape cost shield"],
};

type Plan = GoldenPlan<State, unknown, Event>;

function plansFor(fairground: FairgroundId): Plan[] {
  const shared = { rules: carnivalRules, options: { mode: "carnival", fairground } };
  return [
    {
      ...shared,
      name: `Carnival, ${fairground}`,
      reaches: ["won", ...SIGHTS[fairground]],
      createPlayer: ({ seed }) => createCarnivalBot(seed),
    },
    {
      ...shared,
      name: `Carnival, ${fairground}, three stars`,
      reaches: ["won", "3 stars"],
      createPlayer: ({ seed }) => createCarnivalBot(seed, EXPERT),
    },
  ];
}

const endless: Plan = {
  name: "Endless Carnival",
  rules: endlessRules,
  options: { mode: "endless" },
  reaches: [...UPGRADES.map((upgrade) => `took ${upgrade}`), "extraLife"],
  createPlayer: ({ seed }) => createCarnivalBot(seed, EXPERT),
};

export const carnivalGolden: Golden<State, unknown, Event> = {
  numbersOf,
  landmarksOf: (state, events) => [...events.map(landmarkOf), `${starsOf(state)} stars`],
  plans: [...FAIRGROUND_IDS.flatMap(plansFor), endless],
};
