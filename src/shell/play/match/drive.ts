import { roundSeed } from "../../../core/match/match.ts";
import { actIn, catchUp, follow, isBehind, tickIn, type Witness } from "../../../core/match/moves.ts";
import { isOut, type Runner, ticksOf } from "../../../core/match/round.ts";
import type { Track } from "../../../core/match/track.ts";
import { type PacedBot, STRENGTHS } from "../../../core/paced-bot.ts";
import { ticksIn } from "../../../core/rules.ts";
import type { Game, Opponent } from "../../../platform/game.ts";
import type { Host } from "./host.ts";
import type { Table } from "./table.ts";

/** A log comes in bursts. This much is kept in hand, so that its seat moves evenly between them. */
const BACKLOG_TICKS = ticksIn(1.25);
/** A seat this far from where it should be jumps there unseen. */
const JUMP_TICKS = ticksIn(2.5);
/** Frames and a room's clock may differ by this much before a seat hurries or waits. */
const DRIFT_TICKS = 6;

export const opponentIn = ({ versus }: Game, bot: string | undefined): Opponent | undefined =>
  versus?.ladder.find(({ id }) => id === bot);

/** A bot that this copy does not know stands idle. */
export function createBot(game: Game, bot: string | undefined, seed: string): PacedBot {
  const strength = STRENGTHS.find((known) => known === bot);
  const create = strength ? game.sprint?.racers[strength] : opponentIn(game, bot)?.createBot;
  return create?.(seed) ?? (() => []);
}

/** Returns the function that moves every seat on by a step, each from its own source. */
export function driveSeats(table: Table, host: Pick<Host, "sourceOf" | "logged" | "clock">): () => void {
  const { game, play } = table;
  const bots = new WeakMap<Runner, PacedBot>();

  const isHere = ({ seat }: Runner): boolean => ["person", "bot"].includes(host.sourceOf(seat));

  function botFor(runner: Runner): PacedBot {
    const seed = `${roundSeed(play.setup, play.earlier.length)}/${runner.seat}`;
    const bot = bots.get(runner) ?? createBot(game, play.setup.seats[runner.seat].bot, seed);
    bots.set(runner, bot);
    return bot;
  }

  function playTick(runner: Runner, show?: Witness): void {
    const isBotToMove = host.sourceOf(runner.seat) === "bot" && !isOut(play.round, runner);
    if (isBotToMove) for (const action of botFor(runner)(runner.play.state)) actIn(play.round, runner, action, show);
    tickIn(play.round, runner, show);
  }

  function runHere(runner: Runner): void {
    const owed = host.clock ? host.clock(play.earlier.length) - ticksOf(runner) : 0;
    if (owed > JUMP_TICKS) {
      for (let left = owed; left > 0; left--) playTick(runner);
      table.placeOf(runner.seat).stage.reset();
      return;
    }
    if (owed >= -DRIFT_TICKS) playTick(runner, table.show);
    if (owed > DRIFT_TICKS) playTick(runner, table.show);
  }

  /** However slow the frames, what a seat has sent must be taken before its deadline. */
  const isFarBehind = (runner: Runner): boolean =>
    host.clock !== undefined && host.clock(play.earlier.length) - ticksOf(runner) > JUMP_TICKS;

  function followLog(runner: Runner, track: Track): void {
    const backlog = host.sourceOf(runner.seat) === "recording" ? 0 : track.ticks - ticksOf(runner);
    if (isHere(runner) || isFarBehind(runner)) {
      catchUp(play.round, runner, track);
      table.placeOf(runner.seat).stage.reset();
      return;
    }
    follow(play.round, runner, track, table.show);
    if (backlog > BACKLOG_TICKS) follow(play.round, runner, track, table.show);
  }

  function adoptNotes(runner: Runner, { gaps, forfeit }: Track): void {
    runner.gaps.splice(0, runner.gaps.length, ...gaps);
    if (forfeit && ticksOf(runner) >= forfeit.tick) runner.forfeit ??= forfeit;
  }

  return () => {
    const { round } = play;
    // Logs first, so that a seat which runs forward finds all that was sent to it.
    for (const runner of round.runners) {
      const track = host.logged?.(play.earlier.length, runner.seat);
      if (track && isBehind(runner, track)) followLog(runner, track);
      if (track) adoptNotes(runner, track);
    }
    for (const runner of round.runners) {
      if (isHere(runner) && !isOut(round, runner)) runHere(runner);
    }
  };
}
