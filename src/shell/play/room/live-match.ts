import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Entry, Lineup } from "../../../core/room/protocol.ts";
import { createRoomMatch, type RoomMatch } from "../../../core/room/room-match.ts";
import type { Game } from "../../../platform/game.ts";
import { createBot } from "../match/drive.ts";
import { type Contest, setupOf } from "./contest.ts";

/** A room's match, with what screens follow of it as signals. */
export interface LiveMatch extends Omit<RoomMatch, "hear"> {
  game: Game;
  lineup: Lineup;
  isOver: ReadonlySignal<boolean>;
  /** For each seat. */
  away: ReadonlySignal<readonly boolean[]>;
  /** The seats that have forfeited, in the order in which that became known. */
  forfeited: ReadonlySignal<readonly number[]>;
  hear(entries: readonly Entry[]): void;
}

export function createLiveMatch(contest: Contest, lineup: Lineup, member: number, nowMs: () => number): LiveMatch {
  const { game, rules } = contest;
  const seat = lineup.seats.findIndex(({ id }) => id === member);
  const match = createRoomMatch({
    rules,
    setup: setupOf(contest, lineup),
    seat: seat < 0 ? undefined : seat,
    createBot: (bot, seed) => createBot(game, bot, seed),
    nowMs,
  });
  const { referee } = match;
  const isOver = signal(false);
  const away = signal([...referee.away]);
  const forfeited = signal<number[]>([]);

  function takeStock(): void {
    const known = forfeited.peek();
    const more = referee.play.round.runners.filter(({ seat, forfeit }) => forfeit && !known.includes(seat));
    if (more.length > 0) forfeited.value = [...known, ...more.map(({ seat }) => seat)];
    if (String(away.peek()) !== String(referee.away)) away.value = [...referee.away];
    isOver.value = referee.isOver();
  }

  return {
    ...match,
    game,
    lineup,
    isOver,
    away,
    forfeited,
    hear(entries) {
      for (const entry of entries) match.hear(entry);
      batch(takeStock);
    },
  };
}
