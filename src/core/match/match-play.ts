import { problem } from "../problems.ts";
import type { Rules } from "../rules.ts";
import { firstFault } from "./deliveries.ts";
import { type Match, type MatchSetup, type Outcome, type Standing, standingOf } from "./match.ts";
import { catchUp } from "./moves.ts";
import { type Round, startRound, ticksOf, trackOf } from "./round.ts";
import { cutAt, type Track } from "./track.ts";
import { outcomeOf, penalise } from "./verdict.ts";

/** A match together with the state it has led to. */
export interface MatchPlay {
  readonly setup: MatchSetup;
  /** The rounds before this one. */
  readonly earlier: (readonly Track[])[];
  round: Round;
  /** One for each round that is decided, which may include this one. */
  readonly outcomes: Outcome[];
}

export const isDecided = ({ earlier, outcomes }: MatchPlay): boolean => outcomes.length > earlier.length;

export const standingIn = ({ setup, round, outcomes }: MatchPlay): Standing =>
  standingOf(setup, round.rules.exchange !== undefined, outcomes);

export const matchOf = ({ setup, earlier, round }: MatchPlay): Match => ({
  ...setup,
  rounds: [...earlier, round.runners.map(trackOf)],
});

export function replayRound(rules: Rules, setup: MatchSetup, index: number, tracks: readonly Track[]): Round {
  const round = startRound(rules, setup, index);
  for (const runner of round.runners) {
    const track = tracks[runner.seat];
    catchUp(round, runner, track);
    for (const gap of track.gaps) runner.gaps.push(gap);
    runner.forfeit = track.forfeit;
  }
  return round;
}

/**
 * Judges the round as it stands, and returns whether that decided it. Whatever was played after the deciding tick is
 * then dropped, by replacing `play.round`, so that every device is left with the same runs.
 */
export function judge(play: MatchPlay): boolean {
  if (isDecided(play)) return false;
  const { rules, runners } = play.round;
  penalise(play.round);
  const outcome = outcomeOf(play.round);
  if (!outcome) return false;
  play.outcomes.push(outcome);
  const end = outcome.tick + 1;
  if (runners.some((runner) => ticksOf(runner) > end || runner.play.run.actionTicks.at(-1) === end)) {
    const tracks = runners.map((runner) => cutAt(trackOf(runner), end));
    play.round = replayRound(rules, play.setup, play.earlier.length, tracks);
  }
  return true;
}

export function startNextRound(play: MatchPlay): void {
  play.earlier.push(play.round.runners.map(trackOf));
  play.round = startRound(play.round.rules, play.setup, play.earlier.length);
}

function refuseFaults(round: Round, index: number): void {
  const fault = firstFault(round);
  if (!fault) return;
  const where = { seat: fault.seat + 1, round: index + 1 };
  throw problem(fault.reason === "ignored" ? "deliveryLeftOut" : "illegalInMatch", where);
}

/** Plays a match again as far as it goes, and refuses one that could not have happened. One without rounds begins. */
export function replayMatch(rules: Rules, { rounds, ...setup }: Match): MatchPlay {
  const play: MatchPlay = { setup, earlier: [], round: startRound(rules, setup, 0), outcomes: [] };
  for (const [index, tracks] of rounds.entries()) {
    if (index > 0) {
      if (!isDecided(play) || standingIn(play).winner !== undefined) throw problem("wrongRounds");
      startNextRound(play);
    }
    play.round = replayRound(rules, setup, index, tracks);
    refuseFaults(play.round, index);
    judge(play);
  }
  return play;
}
