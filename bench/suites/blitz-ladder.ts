import { roundSeed, type Winner } from "../../src/core/match/match.ts";
import { actIn, type Move, tickIn } from "../../src/core/match/moves.ts";
import { startRound } from "../../src/core/match/round.ts";
import { outcomeOf } from "../../src/core/match/verdict.ts";
import { range } from "../../src/core/numbers.ts";
import type { PacedBot } from "../../src/core/paced-bot.ts";
import { isOver } from "../../src/core/play.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../src/core/rules.ts";
import { createBot } from "../../src/games/blitz/bot/bot.ts";
import { LADDER } from "../../src/games/blitz/bot/ladder.ts";
import { createPacedBot } from "../../src/games/blitz/bot/paced.ts";
import { versusRules } from "../../src/games/blitz/rules/books.ts";
import { createScatterer } from "../../src/games/blitz/rules/golden/players.ts";
import { isBanked } from "../../src/games/blitz/rules/rules.ts";
import type { Event, State } from "../../src/games/blitz/rules/state.ts";
import { median, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const ROUNDS = 200;
const BIG_DROP = 4;

interface Player {
  name: string;
  create(seed: string): PacedBot<State>;
}

const paced = (name: string, seconds: number, create: Player["create"]): Player => ({
  name,
  create(seed) {
    const bot = create(seed);
    let ticks = 0;
    return (state) => (++ticks % ticksIn(seconds) === 0 ? bot(state) : []);
  },
});

const greedy = (seconds: number, degrees: number): Player =>
  paced(`greedy, ${seconds} s and ${degrees}°`, seconds, (seed) => createBot(seed, degrees));

const opponents = Object.entries(LADDER).map(
  ([name, style]): Player => ({ name, create: (seed) => createPacedBot(style, seed) }),
);

interface Played {
  winner: Winner;
  seconds: number;
  /** Of both seats. */
  habits: Record<"shots" | "banked" | "sent" | "bigDrops", number>;
}

function habitsIn(moves: Move[]): Played["habits"] {
  const events = moves.flatMap((move) => move.events as Event[]);
  const count = (counts: (event: Event) => boolean): number => events.filter(counts).length;
  return {
    shots: count(({ type }) => type === "fired"),
    banked: count((event) => event.type === "fired" && isBanked(event.path)),
    sent: moves.flatMap(({ attacks }) => attacks).reduce((sum, { amount }) => sum + amount, 0),
    bigDrops: count((event) => event.type === "landed" && event.dropped.length >= BIG_DROP),
  };
}

function playRound(players: Player[], index: number): Played {
  const seats = players.map(() => ({ options: { mode: "versus" } }));
  const setup = { id: "0", game: "blitz", version: versusRules.version, seed: `bench ${players[0].name}`, seats };
  const round = startRound(versusRules, setup, index);
  const bots = players.map(({ create }, seat) => create(`${seat} ${roundSeed(setup, index)}`));
  const moves: Move[] = [];
  const note = (move: Move): void => {
    if (move.events.length > 0) moves.push(move);
  };
  for (;;) {
    for (const runner of round.runners) {
      for (const action of bots[runner.seat](runner.play.state as State)) actIn(round, runner, action, note);
      tickIn(round, runner, note);
    }
    const outcome = round.runners.some(({ play }) => isOver(play)) && outcomeOf(round);
    if (outcome) return { ...outcome, seconds: outcome.tick / TICKS_PER_SECOND, habits: habitsIn(moves) };
  }
}

const percentOf = <Item>(items: Item[], counts: (item: Item, index: number) => boolean): number =>
  (100 * items.filter(counts).length) / items.length;

const within = (value: number, low: number, high: number): string =>
  `${low}-${high}: ${value >= low && value <= high ? "met" : "MISSED"}`;

/** The two change seats after every round. A draw is no win. */
function pairing(one: Player, other: Player, least: number, most: number): Row {
  const rounds = range(ROUNDS).map((index) => playRound(index % 2 ? [other, one] : [one, other], index));
  const wins = percentOf(rounds, ({ winner }, index) => winner === index % 2);
  return { Bot: one.name, Against: other.name, "Wins, %": wins.toFixed(1), Target: within(wins, least, most) };
}

function habitsRow({ name }: Player, rounds: Played[]): Row {
  const seconds = rounds.map((round) => round.seconds);
  const perShot = (amountIn: (round: Played) => number): number =>
    rounds.reduce((sum, round) => sum + amountIn(round), 0) / rounds.reduce((sum, { habits }) => sum + habits.shots, 0);
  return {
    Bot: name,
    "Median round, s": median(seconds),
    "Seconds a shot": perShot((round) => 2 * round.seconds),
    "Off the wall, %": 100 * perShot(({ habits }) => habits.banked),
    "Sent a shot": perShot(({ habits }) => habits.sent),
    [`Drops of ${BIG_DROP} or more, %`]: 100 * perShot(({ habits }) => habits.bigDrops),
  };
}

function pooled(rounds: Played[]): Row[] {
  const seconds = rounds.map((round) => round.seconds);
  const figures: [string, number, number, number][] = [
    ["Seat 0 wins, %", percentOf(rounds, ({ winner }) => winner === 0), 45, 55],
    ["Seat 1 wins, %", percentOf(rounds, ({ winner }) => winner === 1), 45, 55],
    ["Median round, s", median(seconds), 60, 150],
    ["Longest round, s", Math.max(...seconds), 0, 300],
  ];
  return figures.map(([Figure, value, low, high]) => ({
    Figure,
    Value: value.toFixed(1),
    Target: within(value, low, high),
  }));
}

export const suite: Suite = {
  about: "the steps of Bubble Blitz's ladder, and how long its rounds last",
  run() {
    const [first, last] = [opponents[0], opponents[opponents.length - 1]];
    printTable(`Versus, over ${ROUNDS} rounds a pairing`, [
      ...opponents.slice(1).map((opponent, below) => pairing(opponent, opponents[below], 62, 85)),
      pairing(last, greedy(0.7, 0.3), 60, 100),
      pairing(greedy(3, 4), first, 70.5, 100),
      pairing(paced("random, 0.35 s", 0.35, createScatterer), first, 0, 9.5),
    ]);
    const equals = opponents.map((opponent) => range(ROUNDS).map((index) => playRound([opponent, opponent], index)));
    printTable(
      "Each opponent against itself",
      opponents.map((opponent, rung) => habitsRow(opponent, equals[rung])),
    );
    printTable("All of those rounds", pooled(equals.flat()));
  },
};
