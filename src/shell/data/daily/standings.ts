import type { Help } from "../../../core/run.ts";

export interface Entry {
  /** The same for all of one player's entries. */
  player: string;
  day: string;
  game: string;
  score: number;
  help: readonly Help[];
}

export interface Standing<Own extends Entry> {
  player: string;
  /** From 1. Equal points share a place. */
  place: number;
  points: number;
  entries: Own[];
}

function beats(one: Entry, other: Entry): boolean {
  if (one.day !== other.day || one.game !== other.game) return false;
  const [isHelped, isOtherHelped] = [one.help.length > 0, other.help.length > 0];
  return isHelped === isOtherHelped ? one.score > other.score : isOtherHelped;
}

/** The games' scores differ a thousandfold, so a run earns a point, and one more for each run that it beats. */
export function standingsOf<Own extends Entry>(all: readonly Own[]): Standing<Own>[] {
  const pointsFor = (entry: Entry): number => 1 + all.filter((other) => beats(entry, other)).length;
  const totals = [...new Set(all.map(({ player }) => player))].map((player) => {
    const entries = all.filter((entry) => entry.player === player);
    return { player, entries, points: entries.reduce((sum, entry) => sum + pointsFor(entry), 0) };
  });
  const ranked = totals.toSorted((a, b) => b.points - a.points);
  return ranked.map((total) => ({ ...total, place: 1 + ranked.findIndex(({ points }) => points === total.points) }));
}
