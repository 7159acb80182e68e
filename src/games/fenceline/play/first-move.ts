import type { Device } from "../../../platform/input/controls.ts";
import { type Beat, dragThrough } from "../../../platform/input/first-move.ts";
import {
  DIRECTION_IDS,
  DIRECTIONS,
  type Direction,
  type Ground,
  neighbour,
  openAt,
  transposed,
  turned,
} from "../rules/grid.ts";
import type { State } from "../rules/state.ts";
import { type Layout, placeOfCell } from "../view/layout.ts";

/** In cells: long enough to be seen under a finger, and short enough to be safe. */
const SIDE = 14;

interface Leg {
  heading: Direction;
  end: number;
}

/** Out, along and back, or as much of that as it takes to meet solid ground again. */
function fenceFrom(ground: Ground, post: number, out: Direction, hand: 1 | -1): Leg[] {
  const legs: Leg[] = [];
  let end = post;
  for (const [turns, length] of [SIDE, SIDE, Number.POSITIVE_INFINITY].entries()) {
    const heading = turned(out, hand * turns);
    let steps = 0;
    do end = neighbour(end, heading);
    while (++steps < length && openAt(ground, end));
    legs.push({ heading, end });
    if (!openAt(ground, end)) break;
  }
  return legs;
}

/** Fences off a small square, from where the player stands or has set out. */
export function firstMove({ score, arena }: State, layout: Layout, device: Device): Beat[] | undefined {
  if (score > 0) return undefined;
  const { ground, fence, player } = arena;
  const post = fence?.post ?? player.cell;
  const legs = DIRECTIONS.flatMap((out) => ([1, -1] as const).map((hand) => fenceFrom(ground, post, out, hand))).find(
    ({ length }) => length === 3,
  );
  if (!legs) return [];
  const start = placeOfCell(layout, post);
  if (device === "touch") return dragThrough([start, ...legs.map(({ end }) => placeOfCell(layout, end))]);
  return [
    start,
    ...legs.map(({ heading, end }) => ({
      ...placeOfCell(layout, end),
      command: DIRECTION_IDS[layout.portrait ? transposed(heading) : heading],
    })),
  ];
}
