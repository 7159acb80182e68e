import type { MatchSetup } from "../match/match.ts";
import { MAX_ACTIONS } from "../match/match-codec.ts";
import { judge, type MatchPlay, replayMatch, standingIn, startNextRound } from "../match/match-play.ts";
import { catchUp } from "../match/moves.ts";
import { isOut, type Round, type Runner, ticksOf } from "../match/round.ts";
import { emptyTrack, extend, type Forfeit } from "../match/track.ts";
import { type Rules, TICKS_PER_SECOND, ticksIn } from "../rules.ts";
import { createPostbag } from "./postbag.ts";
import type { Entry, Part } from "./protocol.ts";

export const PATIENCE_SECONDS = 30;
const MAX_LEAD_TICKS = ticksIn(2);

/** Time for the news to travel and for a countdown; between rounds, also for showing how the last one ended. */
const FIRST_ROUND_DELAY_MS = 1500;
const NEXT_ROUND_DELAY_MS = 4500;

/**
 * Replays a room's log into a match. It reads nothing but the log, so all who have read as far agree on everything,
 * whatever their own clocks say and whatever they have played since.
 */
export interface Referee {
  readonly play: MatchPlay;
  /** Every round so far. Those that are decided no longer change. */
  readonly rounds: readonly Round[];
  /** For each seat, whether the relay has noted it as away. */
  readonly away: readonly boolean[];
  /** How many entries it has read, the start included. */
  heard(): number;
  /** The seat that runs the bots, and the entry that said so. */
  handover(): { seat: number; entry: number };
  isOver(): boolean;
  /** The tick that a round has reached at a time on the log's clock: negative before it begins. */
  tickAt(round: number, atMs: number): number;
  read(entry: Entry): void;
}

export function createReferee(rules: Rules, setup: MatchSetup): Referee {
  const { seats } = setup;
  const play = replayMatch(rules, { ...setup, rounds: [] });
  const rounds = [play.round];
  const startsMs = [FIRST_ROUND_DELAY_MS];
  const timesMs = [0];
  const away = seats.map(() => false);
  const leavers: number[] = [];
  let handover = { seat: seats.findIndex(({ bot }) => !bot), entry: 0 };
  let scripts = seats.map(emptyTrack);
  let postbag = createPostbag(play.round);

  const isOver = (): boolean => standingIn(play).winner !== undefined;
  const tickAt: Referee["tickAt"] = (round, atMs) => Math.floor(((atMs - startsMs[round]) * TICKS_PER_SECOND) / 1000);
  const clockAt = (atMs: number): number => tickAt(play.earlier.length, atMs);

  function forfeit(runner: Runner, reason: Forfeit["reason"]): void {
    if (!isOut(play.round, runner)) runner.forfeit = { tick: ticksOf(runner), reason };
  }

  function dismissLaggards(atMs: number): void {
    for (const runner of play.round.runners) {
      // A bot is not to blame for a page that is away, nor for the one that ran it before.
      const excusedTo = seats[runner.seat].bot ? clockAt(away[handover.seat] ? atMs : timesMs[handover.entry]) : 0;
      const lagTicks = clockAt(atMs) - Math.max(ticksOf(runner), excusedTo);
      if (lagTicks > ticksIn(PATIENCE_SECONDS)) forfeit(runner, away[runner.seat] ? "absent" : "behind");
    }
  }

  function playPart(atMs: number, heard: number, part: Part): void {
    const [seat, round, ticks, actions, actionTicks, targets, sources] = part;
    const runner = play.round.runners[seat];
    if (round !== play.earlier.length || isOut(play.round, runner)) return;
    if (ticks > Math.max(0, clockAt(atMs)) + MAX_LEAD_TICKS) forfeit(runner, "ahead");
    if (atMs - timesMs[heard] > PATIENCE_SECONDS * 1000) forfeit(runner, "behind");
    if (scripts[seat].actions.length + actions.length > MAX_ACTIONS) forfeit(runner, "illegal");
    if (runner.forfeit) return;
    extend(scripts[seat], { ticks, actions, actionTicks, targets, sources });
    catchUp(play.round, runner, scripts[seat]);
    postbag.sort(runner, heard, timesMs.length - 1);
  }

  function settleRound(atMs: number): void {
    if (!judge(play)) return;
    rounds[play.earlier.length] = play.round;
    if (isOver()) return;
    startNextRound(play);
    rounds.push(play.round);
    startsMs.push(atMs + NEXT_ROUND_DELAY_MS);
    scripts = seats.map(emptyTrack);
    postbag = createPostbag(play.round);
  }

  return {
    play,
    rounds,
    away,
    isOver,
    tickAt,
    heard: () => timesMs.length,
    handover: () => handover,
    read(entry) {
      timesMs.push(entry[0]);
      if (entry[1] === "start" || isOver()) return;
      const [atMs, kind, seat] = entry;
      if (kind === "bots") handover = { seat, entry: timesMs.length - 1 };
      if (kind === "away" || kind === "left") away[seat] = true;
      if (kind === "left") leavers.push(seat);
      for (const leaver of leavers) forfeit(play.round.runners[leaver], "left");
      dismissLaggards(atMs);
      if (kind === "back") away[seat] = false;
      if (entry[1] === "moves") for (const part of entry[4]) playPart(atMs, entry[3], part);
      settleRound(atMs);
    },
  };
}
