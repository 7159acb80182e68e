import type { Bot } from "../../../../core/bot.ts";
import { type Golden, type GoldenPlan, nextDraws } from "../../../../core/golden.ts";
import { range } from "../../../../core/numbers.ts";
import { ticksIn } from "../../../../core/rules.ts";
import { createBot } from "../../bot/bot.ts";
import { racers } from "../../bot/racers.ts";
import { actionsFor, FAR_LEFT, FAR_RIGHT, selectGear } from "../actions.ts";
import { levelAt, spawnIntervalMs } from "../pace.ts";
import { rules } from "../rules.ts";
import { type SprintOptions, sprintRules } from "../sprint.ts";
import { TWISTS, type Twist } from "../sprint-tuning.ts";
import type { Event, Options, State } from "../state.ts";
import type { Difficulty } from "../tuning.ts";
import { carnivalGolden } from "./carnival.ts";

// Listed here, and not taken from the tuning, so that a new power changes no hash and no plan.
const TIMED_POWERS = ["rapid", "tri", "freeze", "double", "laser"] as const;
const POWERS: readonly string[] = [...TIMED_POWERS, "shield", "life", "bomb"];
const GEARS = 5;

function numbersOf(state: State): (number | boolean)[] {
  const { shooter, pace } = state;
  return [
    ...[state.ticks, state.score, levelAt(state.tuning, state.score), state.lives, state.shields, state.safeTicks],
    ...[state.combo, state.bestCombo, state.pops, state.nextMilestone],
    ...[state.balloonsSent, state.sinceBalloonMs, state.nextGiftTick, pace.adjustmentMs, ...pace.outcomes],
    ...[shooter.x, shooter.y, shooter.targetX, shooter.gear, shooter.triggerHeld, shooter.reloadTicks],
    ...TIMED_POWERS.map((power) => state.powerTicks[power]),
    ...state.balloons.flatMap(({ x, y, radius, swayPhase, inDanger }) => [x, y, radius, swayPhase, inDanger]),
    ...state.bullets.flatMap(({ x, y, pierces }) => [x, y, pierces]),
    ...state.gifts.flatMap(({ x, y, power }) => [x, y, POWERS.indexOf(power)]),
    ...[...nextDraws(state.balloonRandom), ...nextDraws(state.giftRandom)],
  ];
}

function landmarksOf(state: State, events: Event[]): string[] {
  return events.flatMap((event) => {
    const adjustment = `pace adjusted by ${state.pace.adjustmentMs} ms`;
    switch (event.type) {
      case "pop":
        return [`popped ${event.balloon.size}`, adjustment, `interval of ${spawnIntervalMs(state)} ms`];
      case "escape":
        return [`escape cost ${event.cost}`, adjustment];
      case "catch":
        return [`caught ${event.gift.power}`, `${state.shields} shields`];
      case "expire":
        return [`${event.power} expired`];
      case "gear":
        return [`gear ${event.gear}`];
      case "comboTier":
        return [`combo of x${event.multiplier}`];
      case "level":
        return range(event.level).map((index) => `level ${index + 1}`);
      case "milestone":
        return [`milestone ${event.score}`, ...(event.gaveLife ? [] : ["most lives"])];
      default:
        return [];
    }
  });
}

/** Tries every gear, then plays its best until `lastScore`, and then only runs from wall to wall. */
function createPlayer(seed: string, lastScore: number): Bot<State> {
  const bot = createBot(seed, 0);
  return (state) => {
    const gear = selectGear(Math.min(GEARS - 1, Math.floor(state.ticks / ticksIn(3))));
    if (state.score < lastScore) return [gear, ...bot(state)];
    return actionsFor(state, { x: state.ticks % ticksIn(2) < ticksIn(1) ? FAR_LEFT : FAR_RIGHT, firing: false });
  };
}

const EVERYTHING = [
  ...POWERS.map((power) => `caught ${power}`),
  ...TIMED_POWERS.map((power) => `${power} expired`),
  ...range(GEARS).map((gear) => `gear ${gear}`),
  ...["small", "medium", "large"].map((size) => `popped ${size}`),
  ...["nothing", "shield", "life"].map((cost) => `escape cost ${cost}`),
  ...[100, 250, 500, 1000, 2000].map((score) => `milestone ${score}`),
  // The interval has stopped shrinking by level 36 at every difficulty.
  ...["combo of x1.5", "combo of x2", "level 37", "interval of 300 ms", "pace adjusted by -300 ms", "lost"],
];

const planFor = (difficulty: Difficulty, lastScore: number, extras: string[]): GoldenPlan<State, Options, Event> => ({
  name: `Every power on ${difficulty}`,
  rules,
  options: { difficulty },
  reaches: [...EVERYTHING, ...extras],
  createPlayer: ({ seed }) => createPlayer(seed, lastScore),
});

const sprintPlan = (twist?: Twist): GoldenPlan<State, SprintOptions, Event> => ({
  name: `Sprint, ${twist ?? "plain"}`,
  rules: sprintRules,
  options: twist ? { mode: "sprint", twist } : { mode: "sprint" },
  reaches: ["won", "combo of x2", ...(twist ? [] : ["escape cost nothing", "escape cost shield"])],
  createPlayer: ({ seed }) => racers.medium(seed),
});

const arcadeGolden: Golden<State, unknown, Event> = {
  numbersOf,
  landmarksOf,
  plans: [
    planFor("easy", 2000, ["most lives", "3 shields", "pace adjusted by 400 ms"]),
    planFor("medium", 4000, []),
    planFor("hard", Number.POSITIVE_INFINITY, []),
    ...[undefined, ...TWISTS].map(sprintPlan),
  ],
};

/** The carnival has a state of its own. Each half is only ever handed the states of its own plans. */
const [arcade, carnival] = [arcadeGolden, carnivalGolden] as Golden[];
const goldenFor = (state: unknown): Golden => ("upgrades" in (state as object) ? carnival : arcade);

export const golden: Golden = {
  numbersOf: (state) => goldenFor(state).numbersOf(state),
  landmarksOf: (state, events) => goldenFor(state).landmarksOf(state, events),
  plans: [...arcade.plans, ...carnival.plans],
};
