import { isOver, type Play, startPlay } from "../play.ts";
import { type Rules, ticksIn } from "../rules.ts";
import { type MatchSetup, roundSeed } from "./match.ts";
import type { Forfeit, Gap, Track } from "./track.ts";

/** A turn-based seat is stopped after this long. A ticking rule book ends itself. */
export const RACE_TICKS = ticksIn(180);

/** One end of a delivery, at that seat's own tick. */
export interface Parcel {
  amount: number;
  tick: number;
}

/** One seat's run in motion. It has its own clock: `play.run.ticks`. */
export interface Runner {
  readonly seat: number;
  readonly play: Play;
  /** In order, by the seat that they went to or came from. */
  readonly sent: readonly Parcel[][];
  readonly received: readonly Parcel[][];
  readonly targets: number[];
  readonly sources: number[];
  readonly gaps: Gap[];
  forfeit?: Forfeit | undefined;
  /** Whether the track that it follows has broken the rules, at the tick where it now stands. */
  isStuck?: boolean;
}

export interface Round {
  readonly rules: Rules;
  readonly runners: readonly Runner[];
}

/** A turn-based rule book gets a tick that does nothing, so that its runs keep time like any other. */
const onTheClock = (rules: Rules): Rules => (rules.tick ? rules : { ...rules, tick() {} });

export function startRound(rules: Rules, setup: MatchSetup, index: number): Round {
  const { id, version, seats } = setup;
  const seed = roundSeed(setup, index);
  const runners = seats.map(({ options }, seat) => ({
    seat,
    play: startPlay(onTheClock(rules), { id, version, seed, options }),
    sent: seats.map(() => []),
    received: seats.map(() => []),
    targets: [],
    sources: [],
    gaps: [],
  }));
  return { rules, runners };
}

export const ticksOf = ({ play }: Runner): number => play.run.ticks;

/** Whether its run has come to its own end. */
export const hasEnded = ({ rules }: Round, runner: Runner): boolean =>
  isOver(runner.play) || (!rules.tick && ticksOf(runner) >= RACE_TICKS);

/** When it was knocked out, finished or forfeited. Undefined for a survivor. */
export function outAt(round: Round, runner: Runner): number | undefined {
  const endedAt = hasEnded(round, runner) ? ticksOf(runner) : undefined;
  return runner.forfeit ? Math.min(runner.forfeit.tick, endedAt ?? Number.POSITIVE_INFINITY) : endedAt;
}

export const isOut = (round: Round, runner: Runner): boolean => outAt(round, runner) !== undefined;

export const scoreOf = ({ play }: Runner): number => play.rules.status(play.state).score;

/** It shares its lists with the runner, so it is for reading at once. */
export function trackOf({ play, targets, sources, gaps, forfeit }: Runner): Track {
  const { actions, actionTicks, ticks } = play.run;
  return { actions, actionTicks, ticks, targets, sources, gaps, forfeit };
}
