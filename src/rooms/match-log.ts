import type { Entry, Lineup, Part } from "../core/room/protocol.ts";
import { LIMITS } from "./limits.ts";

/** A page in play speaks every second. One that does not is asleep or cut off, whatever its socket says. */
const SILENCE_MS = 5000;

/** The relay's side of a match: it stamps and orders what the seats say, and notes who is there. It knows no rules. */
export interface MatchLog {
  readonly lineup: Lineup;
  /** Each entry as JSON. */
  readonly lines: readonly string[];
  lastMs(): number;
  /** Returns false if the seat has spoken for another, or has said more than a log holds. */
  addMoves(atMs: number, seat: number, heard: number, parts: Part[]): boolean;
  note(atMs: number, kind: "away" | "back" | "left", seat: number): void;
}

/** Takes up a log from its lines so far, which are at least the start. `onLine` is given each new one. */
export function openLog(earlier: readonly string[], onLine: (line: string) => void): MatchLog {
  const [, , lineup] = JSON.parse(earlier[0]) as Extract<Entry, { 1: "start" }>;
  const seats = lineup.seats.map(({ bot }) => ({ isPresent: !bot, spokeAtMs: 0, bytes: 0 }));
  const lines: string[] = [];
  let lastMs = 0;
  let botsSeat = seats.findIndex(({ isPresent }) => isPresent);
  let handedOverAt = 0;

  function take(entry: Entry, line: string): void {
    lines.push(line);
    lastMs = entry[0];
    if (entry[1] === "start") return;
    const [atMs, kind, index] = entry;
    const seat = seats[index];
    seat.bytes += line.length;
    if (kind === "bots") [botsSeat, handedOverAt] = [index, lines.length];
    else seat.isPresent = kind === "moves" || kind === "back";
    if (kind !== "bots") seat.spokeAtMs = atMs;
  }

  function add(entry: Entry): void {
    entry[0] = Math.max(entry[0], lastMs);
    const line = JSON.stringify(entry);
    take(entry, line);
    onLine(line);
  }

  const isFull = (seat: number): boolean => seats[seat].bytes >= LIMITS.logBytesPerSeat;
  const hasBots = lineup.seats.some(({ bot }) => bot);

  const note: MatchLog["note"] = (atMs, kind, seat) => {
    const isNews = kind === "left" || seats[seat].isPresent !== (kind === "back");
    if (!isNews || (kind === "back" && isFull(seat))) return;
    add([atMs, kind, seat]);
    const lowest = seats.findIndex(({ isPresent }) => isPresent);
    const hasReturned = kind === "back" && lowest === seat;
    if (hasBots && lowest >= 0 && (lowest !== botsSeat || hasReturned)) add([atMs, "bots", lowest]);
  };

  for (const line of earlier) take(JSON.parse(line), line);

  return {
    lineup,
    lines,
    lastMs: () => lastMs,
    note,
    addMoves(atMs, seat, heard, parts) {
      const isForAnother = parts.some(([other]) => other !== seat && !lineup.seats[other]?.bot);
      if (isForAnother || isFull(seat) || heard > lines.length) return false;
      note(atMs, "back", seat);
      for (const [other, { spokeAtMs }] of seats.entries()) {
        if (other !== seat && atMs - spokeAtMs > SILENCE_MS) note(atMs, "away", other);
      }
      // Moves that were on their way during a handover continue a run that the bot no longer has.
      const runsBots = seat === botsSeat && heard >= handedOverAt;
      add([atMs, "moves", seat, heard, parts.filter(([mover]) => mover === seat || runsBots)]);
      return true;
    },
  };
}
