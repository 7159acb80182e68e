import { type Goal, isBetter, type Line } from "./line.ts";

/** A retry often finds the clearance that a line has missed, so it counts for this much already. */
const HOPE_OF_CLEARING = 600;

/** The lines that a search is improving side by side. One line alone soon gets stuck on its first big choices. */
export interface Field {
  /** The most promising first. */
  readonly lines: readonly Line[];
  /** Adds a fresh line, or puts a retry's line in the place of the one that it came from, unless it is worse. */
  offer(line: Line, from?: Line): void;
}

export function createField(first: Line, goal: Goal): Field {
  const lines = [first];
  /** A line may be replaced while another worker is still retrying it. */
  const successors = new WeakMap<Line, Line>();
  const latest = (line: Line): Line => (successors.has(line) ? latest(successors.get(line) as Line) : line);
  const promise = ({ score, cleared }: Line): number => score + (cleared ? 0 : HOPE_OF_CLEARING);
  const clearingFirst = (a: Line, b: Line): number => (goal === "clear" ? +b.cleared - +a.cleared : 0);

  return {
    lines,
    offer(line, from) {
      const rival = from && latest(from);
      if (rival && isBetter(rival, line, goal)) return;
      if (rival) successors.set(rival, line);
      lines[rival ? lines.indexOf(rival) : lines.length] = line;
      lines.sort((a, b) => clearingFirst(a, b) || promise(b) - promise(a));
    },
  };
}
