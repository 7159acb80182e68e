import { type MatchSetup, roundSeed } from "../match/match.ts";
import type { MatchPlay } from "../match/match-play.ts";
import { actIn, catchUp, isBehind, tickIn } from "../match/moves.ts";
import { isOut, type Round, type Runner, startRound, ticksOf, trackOf } from "../match/round.ts";
import { emptyTrack, extend, type Stretch, stretchBeyond, type Track } from "../match/track.ts";
import type { PacedBot } from "../paced-bot.ts";
import type { Rules } from "../rules.ts";
import type { Entry, Part, Request } from "./protocol.ts";
import { createReferee, type Referee } from "./referee.ts";

/** Moves go out in batches, since Cloudflare counts messages. An attack or a knockout waits for less. */
export const BATCH_MS = 1000;
const URGENT_BATCH_MS = 200;
/** So that bots which have fallen behind catch up over several frames. */
const MAX_BOT_TICKS_A_CALL = 20;

export interface RoomMatchStart {
  rules: Rules;
  setup: MatchSetup;
  /** This page's, unless it only watches. */
  seat: number | undefined;
  createBot(bot: string, seed: string): PacedBot;
  /** This page's own clock, from any origin. */
  nowMs(): number;
}

/** One page's part in a room's match: what it has heard, and what it has to say. It is free of sockets and screens. */
export interface RoomMatch {
  readonly referee: Referee;
  readonly seat: number | undefined;
  hear(entry: Entry): void;
  /** Takes a time that the log's clock has reached. */
  setClock(atMs: number): void;
  /** Call it on a new connection, once the log is read: what the log lacks was lost, and is sent again. */
  rejoin(): void;
  clock(round: number): number;
  logged(round: number, seat: number): Track;
  /** Runs the bots if they are this page's, and returns a message if one is due. `shown` holds this page's own run. */
  speak(shown: MatchPlay, isLastChance?: boolean): Request | undefined;
  /** Gives `shown` the referee's verdict on its round, once it has shown all of it. Returns whether it did. */
  judge(shown: MatchPlay): boolean;
}

/** A run that this page makes, and how much of it has gone out. */
interface Outgoing {
  round: Round;
  runner: Runner;
  sent: Stretch;
}

function copyOf(runner: Runner): Stretch {
  const copy = emptyTrack();
  extend(copy, trackOf(runner));
  return copy;
}

const isUrgent = ({ round, runner, sent }: Outgoing): boolean =>
  runner.targets.length > sent.targets.length ||
  (isOut(round, runner) && (ticksOf(runner) > sent.ticks || runner.play.run.actions.length > sent.actions.length));

function takePart({ runner, sent }: Outgoing, round: number): Part {
  const stretch = stretchBeyond(trackOf(runner), sent);
  extend(sent, stretch);
  return [runner.seat, round, stretch.ticks, stretch.actions, stretch.actionTicks, stretch.targets, stretch.sources];
}

export function createRoomMatch({ rules, setup, seat, createBot, nowMs }: RoomMatchStart): RoomMatch {
  const referee = createReferee(rules, setup);
  const { play } = referee;
  /** The log's clock less this page's. News only ever comes late, so the highest is the truest. */
  let offsetMs = Number.NEGATIVE_INFINITY;
  let spokeAtMs = Number.NEGATIVE_INFINITY;
  let own: { round: Round; sent: Stretch } | undefined;
  let bots: { round: Round; handover: number; seats: (Outgoing & { bot: PacedBot })[] } | undefined;

  const clock = (round: number): number => referee.tickAt(round, nowMs() + offsetMs);

  function setClock(atMs: number): void {
    offsetMs = Math.max(offsetMs, atMs - nowMs());
  }

  /**
   * A bot plays unseen, against the log, and is shown from the log like anybody else. So when another page takes it
   * over, nobody has seen or answered the moves that are lost.
   */
  function takeUpBot(logged: Runner, id: string): Outgoing & { bot: PacedBot } {
    const index = play.earlier.length;
    const runner = startRound(rules, setup, index).runners[logged.seat];
    const round = { rules, runners: play.round.runners.with(logged.seat, runner) };
    catchUp(round, runner, trackOf(logged));
    return { round, runner, sent: copyOf(logged), bot: createBot(id, `${roundSeed(setup, index)}/${logged.seat}`) };
  }

  function runBots(): Outgoing[] {
    const handover = referee.handover();
    if (handover.seat !== seat) return [];
    if (bots?.round !== play.round || bots.handover !== handover.entry) {
      const seats = setup.seats.flatMap(({ bot }, index) => (bot ? takeUpBot(play.round.runners[index], bot) : []));
      bots = { round: play.round, handover: handover.entry, seats };
    }
    const playing = bots.seats.filter(({ runner }) => !isOut(play.round, play.round.runners[runner.seat]));
    for (const { round, runner, bot } of playing) {
      const until = Math.min(clock(play.earlier.length), ticksOf(runner) + MAX_BOT_TICKS_A_CALL);
      while (ticksOf(runner) < until && !isOut(round, runner)) {
        for (const action of bot(runner.play.state)) actIn(round, runner, action);
        tickIn(round, runner);
      }
    }
    return playing;
  }

  function ownRun(shown: MatchPlay, seat: number): Outgoing[] {
    const logged = play.round.runners[seat];
    if (shown.earlier.length !== play.earlier.length || isOut(play.round, logged)) return [];
    if (own?.round !== play.round) own = { round: play.round, sent: copyOf(logged) };
    return [{ round: shown.round, runner: shown.round.runners[seat], sent: own.sent }];
  }

  return {
    referee,
    seat,
    clock,
    setClock,
    hear(entry) {
      setClock(entry[0]);
      referee.read(entry);
    },
    rejoin() {
      own = bots = undefined;
      spokeAtMs = Number.NEGATIVE_INFINITY;
    },
    logged: (round, seat) => trackOf(referee.rounds[round].runners[seat]),
    speak(shown, isLastChance) {
      if (seat === undefined || referee.isOver()) return undefined;
      const runs = [...ownRun(shown, seat), ...runBots()];
      // A page with no run left speaks all the same: the log's clock moves only when somebody does.
      if (nowMs() - spokeAtMs < (isLastChance || runs.some(isUrgent) ? URGENT_BATCH_MS : BATCH_MS)) return undefined;
      spokeAtMs = nowMs();
      const parts = runs.map((run) => takePart(run, play.earlier.length));
      return { type: "moves", match: setup.id, heard: referee.heard(), parts };
    },
    judge(shown) {
      const index = shown.earlier.length;
      const outcome = play.outcomes.at(index);
      if (!outcome || shown.outcomes.length > index) return false;
      const tracks = referee.rounds[index].runners.map(trackOf);
      if (shown.round.runners.some((runner) => isBehind(runner, tracks[runner.seat]))) return false;
      shown.outcomes.push(outcome);
      if (JSON.stringify(shown.round.runners.map(trackOf)) !== JSON.stringify(tracks))
        shown.round = referee.rounds[index];
      return true;
    },
  };
}
