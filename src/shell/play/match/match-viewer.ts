import { type ReadonlySignal, signal } from "@preact/signals";
import type { Match } from "../../../core/match/match.ts";
import { replayMatch, replayRound } from "../../../core/match/match-play.ts";
import { follow, isBehind } from "../../../core/match/moves.ts";
import { cutAt, type Track } from "../../../core/match/track.ts";
import type { Game } from "../../../platform/game.ts";
import { modeFor } from "../../data/modes.ts";
import { createPlayback, type Playback } from "../playback.ts";
import { type Stage, TICKS_A_NOTCH } from "../stage.ts";
import type { Surroundings } from "../surroundings.ts";
import { INTERVAL_TICKS } from "./match-session.ts";
import { createTable, type Table } from "./table.ts";

/** A match being watched. Its rounds lie end to end on one line of ticks. */
export interface MatchViewer extends Playback {
  table: Table;
  source: Match;
  position: ReadonlySignal<number>;
  /** The first seat's. */
  readonly stage: Stage;
}

/** A seat's last action can come after its last tick, and takes one more step to show. */
const ticksToShow = (tracks: readonly Track[]): number => Math.max(...tracks.map(({ ticks }) => ticks)) + 1;

export function createMatchViewer(surroundings: Surroundings, game: Game, source: Match): MatchViewer {
  const { rules } = modeFor(game, source.seats[0].options);
  // Playing it through first refuses a damaged match now, rather than half way.
  const { outcomes } = replayMatch(rules, source);
  const play = replayMatch(rules, { ...source, rounds: [] });
  const { rounds } = source;
  const starts = [0];
  for (const tracks of rounds) starts.push((starts.at(-1) as number) + ticksToShow(tracks) + INTERVAL_TICKS);
  const length = Math.max(0, (starts.pop() as number) - INTERVAL_TICKS);
  const position = signal(0);
  let reached = 0;
  let table!: Table;

  const roundAt = (tick: number): number => starts.findLastIndex((start) => start <= tick);

  /** Forfeits and outcomes show once the tracks have been played out. */
  function noteEnds(index: number): void {
    const isPlayedOut = reached - starts[index] >= ticksToShow(rounds[index]);
    play.outcomes.splice(0, play.outcomes.length, ...outcomes.slice(0, index + Number(isPlayedOut)));
    for (const runner of play.round.runners) {
      const track = rounds[index][runner.seat];
      if (!isBehind(runner, track)) runner.forfeit = track.forfeit;
    }
  }

  function seek(tick: number): void {
    const index = roundAt(tick);
    if (index < 0) return;
    reached = tick;
    position.value = tick;
    play.earlier.splice(0, play.earlier.length, ...rounds.slice(0, index));
    const tracks = rounds[index].map((track) => cutAt(track, tick - starts[index]));
    play.round = replayRound(rules, play.setup, index, tracks);
    noteEnds(index);
    table.reset();
  }

  function advance(): boolean {
    const index = roundAt(++reached);
    if (index !== play.earlier.length) {
      seek(reached);
      return true;
    }
    for (const runner of play.round.runners) follow(play.round, runner, rounds[index][runner.seat], table.show);
    noteEnds(index);
    if (reached % TICKS_A_NOTCH === 0) position.value = reached;
    return true;
  }

  const playback = createPlayback((loop) => {
    table = createTable(surroundings, { game, play, sitters: [] }, loop);
    return {
      length,
      advance,
      seek,
      reached: () => reached,
      stages: table.stages,
      animate: table.animate,
      isOver: () => true,
      onPause() {
        position.value = reached;
      },
    };
  });

  return {
    ...playback,
    table,
    source,
    position,
    get stage() {
      return table.stages()[0];
    },
  };
}
