import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import {
  COLUMNS,
  cellAt,
  columnOf,
  DIRECTIONS,
  type Direction,
  type Ground,
  neighbour,
  OPEN,
  OUTSIDE,
  openAt,
  ROWS,
  rowOf,
  solidAt,
  stepsBetween,
  turned,
} from "./grid.ts";
import type { Crawler } from "./state.ts";
import { stepIsDue } from "./walker.ts";

/** Follows the edge as one follows a maze, with a hand on the open ground: that way first, else on, away or back. */
export function crawl(ground: Ground, crawler: Crawler, stepMs: number): void {
  if (crawler.dazedTicks > 0) {
    crawler.dazedTicks--;
    return;
  }
  if (!stepIsDue(crawler)) return;
  crawler.waitTicks += (stepMs * TICKS_PER_SECOND) / 1000;
  for (let quarters = 1; quarters >= -2; quarters--) {
    const heading = turned(crawler.heading, quarters * crawler.hand);
    const next = neighbour(crawler.cell, heading);
    if (!solidAt(ground, next)) continue;
    crawler.cell = next;
    crawler.heading = heading;
    return;
  }
}

/** In a corner, the open ground is behind its hand. */
function hasEdge(ground: Ground, { cell, heading, hand }: Crawler): boolean {
  const beside = neighbour(cell, turned(heading, hand));
  return beside !== OUTSIDE && (openAt(ground, beside) || openAt(ground, neighbour(beside, turned(heading, 2))));
}

/** Searches in widening diamonds. It always ends, since a pterodactyl always has open ground. */
function nearestOpenCell(ground: Ground, from: number): number {
  const [column, middle] = [columnOf(from), rowOf(from)];
  for (let steps = 1; ; steps++) {
    const lastRow = Math.min(ROWS - 1, middle + steps);
    for (let row = Math.max(0, middle - steps); row <= lastRow; row++) {
      const across = steps - Math.abs(row - middle);
      const cell = cellAt(column, row);
      if (column >= across && ground[cell - across] === OPEN) return cell - across;
      if (column + across < COLUMNS && ground[cell + across] === OPEN) return cell + across;
    }
  }
}

/** Moves a crawler whose edge was filled in. It lands dazed, since that may be right beside the player. */
export function keepToEdge(ground: Ground, crawler: Crawler, dazedTicks: number): void {
  if (hasEdge(ground, crawler)) return;
  const from = crawler.cell;
  const open = nearestOpenCell(ground, from);
  // Every cell nearer than that one is solid, so one step back from it is the nearest edge.
  const leadsBack = (way: Direction): boolean => stepsBetween(neighbour(open, way), from) < stepsBetween(open, from);
  const back = DIRECTIONS.find(leadsBack) as Direction;
  crawler.cell = neighbour(open, back);
  crawler.heading = turned(back, crawler.hand);
  crawler.dazedTicks = dazedTicks;
}
