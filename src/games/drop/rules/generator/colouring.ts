import { range } from "../../../../core/numbers.ts";
import { drawFrom, type Random } from "../../../../core/random.ts";
import type { Tuning } from "../tuning.ts";

export interface Shape {
  width: number;
  height: number;
  colours: number;
}

/** Bubbles by column from the left, each from the bottom up. A bubble is a number that it keeps as it moves. */
export type Stacks = number[][];

/** The colours of a full board, which can still change until it is dealt. */
export interface Colouring {
  /** Bubble `x * height + y` starts at `x, y`. */
  readonly stacks: Stacks;
  /** Each bubble's, at the start. */
  readonly neighbours: readonly number[][];
  /** Each bubble's colour, counted from 0. */
  readonly colourOf: number[];
  readonly counts: number[];
  /** How many pairs of neighbours match, and how many would by chance. */
  matches: number;
  readonly chanceMatches: number;
}

export function neighboursAt(stacks: Stacks, x: number, y: number): number[] {
  const neighbours: number[] = [];
  if (y > 0) neighbours.push(stacks[x][y - 1]);
  if (y + 1 < stacks[x].length) neighbours.push(stacks[x][y + 1]);
  if (x > 0 && y < stacks[x - 1].length) neighbours.push(stacks[x - 1][y]);
  if (x + 1 < stacks.length && y < stacks[x + 1].length) neighbours.push(stacks[x + 1][y]);
  return neighbours;
}

function matchesAround({ neighbours, colourOf }: Colouring, bubble: number, colour: number): number {
  let matches = 0;
  for (const other of neighbours[bubble]) if (colourOf[other] === colour) matches++;
  return matches;
}

/** How many more pairs of neighbours would match if a bubble took another colour. */
export const matchesGained = (colouring: Colouring, bubble: number, colour: number): number =>
  matchesAround(colouring, bubble, colour) - matchesAround(colouring, bubble, colouring.colourOf[bubble]);

export function recolour(colouring: Colouring, bubble: number, colour: number): void {
  colouring.matches += matchesGained(colouring, bubble, colour);
  colouring.counts[colouring.colourOf[bubble]]--;
  colouring.counts[colour]++;
  colouring.colourOf[bubble] = colour;
}

/** Equally many bubbles of each colour, in random places. */
export function shuffledColouring({ width, height, colours }: Shape, random: Random): Colouring {
  const size = width * height;
  const stacks = range(width).map((x) => range(height).map((y) => x * height + y));
  const colouring = {
    stacks,
    neighbours: stacks.flatMap((column, x) => column.map((_, y) => neighboursAt(stacks, x, y))),
    colourOf: range(size).fill(0),
    counts: range(colours).map((colour) => (colour === 0 ? size : 0)),
    matches: 2 * size - width - height,
    chanceMatches: (2 * size - width - height) / colours,
  };
  const bag = range(size).map((index) => index % colours);
  for (const bubble of range(size)) recolour(colouring, bubble, drawFrom(random, bag));
  return colouring;
}

export function looksRandom({ colourOf, counts, matches, chanceMatches }: Colouring, tuning: Tuning): boolean {
  const evenCount = colourOf.length / counts.length;
  return (
    Math.abs(matches - chanceMatches) <= tuning.maxMatchSkew * chanceMatches &&
    counts.every(
      (count) => Math.abs(count - evenCount) <= Math.max(tuning.colourSlack, tuning.maxColourSkew * evenCount),
    )
  );
}
