import { clamp } from "./numbers.ts";
import type { PacedBot, Racers, Strength } from "./paced-bot.ts";
import { act, isOver, type Play, startPlay, tick } from "./play.ts";
import type { Rules, Setup } from "./rules.ts";
import type { Help, Run } from "./run.ts";

/** Names this method together with the racers that it asks. Either may change only for days that are still to come. */
export const MEDALS_VERSION = 1;

export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** The least score that earns each medal. */
export type Targets = Readonly<Record<Medal, number>>;

/** One more casual game reaches the second lowest of nine four times in five, however the scores are spread. */
const GAMES: Readonly<Record<Strength, number>> = { easy: 9, medium: 3, hard: 3 };

/** Silver keeps this share of the way from bronze to gold between itself and each of them. */
const SILVER_BERTH = 0.25;

/** A bot's whole game. It yields after each tick, so that the caller can spread the work. */
export function* botGame(rules: Rules, setup: Setup<unknown>, bot: PacedBot): Generator<void, Play> {
  const play = startPlay(rules, setup);
  while (!isOver(play)) {
    for (const action of bot(play.state)) act(play, action);
    tick(play);
    yield;
  }
  return play;
}

/** Down to three significant digits. */
function rounded(score: number): number {
  let unit = 1;
  while (score >= 1000 * unit) unit *= 10;
  return score - (score % unit);
}

const ascending = (scores: readonly number[]): number[] => scores.toSorted((a, b) => a - b);

/** The targets rise strictly, and none is above the best of the scores, if that is 3 or more. */
export function targetsFrom(casualScores: readonly number[], skilledScores: readonly number[]): Targets {
  const [casual, skilled] = [ascending(casualScores), ascending(skilledScores)];
  const gold = rounded(Math.max(skilled[skilled.length - 2], casual[casual.length - 1], MEDALS.length));
  const bronze = clamp(rounded(casual[1]), 1, gold - 2);
  const berth = Math.floor((gold - bronze) * SILVER_BERTH);
  const silver = rounded(clamp(skilled[1], bronze + berth, gold - berth));
  return { bronze, silver: clamp(silver, bronze + 1, gold - 1), gold };
}

/** Has the racers play a deal. `line` is their best game, which earns gold. */
export function* setMedals(
  rules: Rules,
  setup: Setup<unknown>,
  racers: Racers,
): Generator<void, { targets: Targets; line: Run }> {
  const games: { strength: Strength; score: number; run: Run }[] = [];
  for (const [strength, count] of Object.entries(GAMES) as [Strength, number][]) {
    for (let game = 0; game < count; game++) {
      const { run, state } = yield* botGame(rules, setup, racers[strength](`${setup.seed} ${strength} ${game}`));
      games.push({ strength, run, score: rules.status(state).score });
    }
  }
  const scores = (areCasual: boolean): number[] =>
    games.filter(({ strength }) => (strength === "easy") === areCasual).map(({ score }) => score);
  const best = games.reduce((one, other) => (other.score > one.score ? other : one));
  return { targets: targetsFrom(scores(true), scores(false)), line: best.run };
}

/** Any help but practice itself caps a medal at bronze. */
export const medalsOpenTo = (help: readonly Help[]): readonly Medal[] =>
  help.every((kind) => kind === "practice") ? MEDALS : ["bronze"];

export const medalFor = (targets: Targets, score: number, help: readonly Help[]): Medal | undefined =>
  medalsOpenTo(help).findLast((medal) => score >= targets[medal]);

export const nextMedal = (targets: Targets, score: number, help: readonly Help[]): Medal | undefined =>
  medalsOpenTo(help).find((medal) => score < targets[medal]);
