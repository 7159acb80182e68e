import { type Aim, rightwardOf, upwardOf } from "./aim.ts";
import { type Board, type Cell, depthY, EMPTY, indentOf, nearestCell, ROW_HEIGHT } from "./board.ts";

/** How far the shooter lies below the row that ends the game. */
const SHOOTER_DROP = 3.4;

export interface Spot {
  x: number;
  y: number;
}

export const shooterX = (board: Board): number => board.columns;
export const shooterY = (board: Board): number => depthY(board.losingRow) + SHOOTER_DROP;

/** How far a ray goes before it comes within `reach` of a bubble, or `limit` if that is sooner. */
function distanceToContact(
  board: Board,
  reach: number,
  x: number,
  y: number,
  rightward: number,
  upward: number,
  limit: number,
): number {
  const { cells, columns, sunkRows } = board;
  // Within one row, only the centres this close to where the ray crosses it can be touched.
  const sweep = reach / upward;
  const slope = rightward / upward;
  let nearest = limit;
  for (let row = Math.min(board.losingRow, Math.floor((y + reach - 1) / ROW_HEIGHT) - sunkRows); row >= 0; row--) {
    const rise = y - depthY(row + sunkRows);
    if (rise - reach > nearest * upward) break;
    const firstX = 1 + indentOf(board, row);
    const crossing = x + rise * slope - firstX;
    const lastColumn = Math.min(columns - 1, Math.floor((crossing + sweep) / 2));
    for (let column = Math.max(0, Math.ceil((crossing - sweep) / 2)); column <= lastColumn; column++) {
      if (cells[row * columns + column] === EMPTY) continue;
      const across = firstX + 2 * column - x;
      const along = across * rightward + rise * upward;
      const aside = across * upward - rise * rightward;
      const overlap = reach * reach - aside * aside;
      if (along > 0 && overlap > 0) nearest = Math.min(nearest, along - Math.sqrt(overlap));
    }
  }
  return nearest;
}

/**
 * Solves a flight exactly and returns the cell where it lands. `contact` is in diameters.
 * If `path` is given, it gets the start, each bounce and the point where the bubble stops.
 */
export function fly(board: Board, contact: number, aim: Aim, path?: Spot[]): Cell {
  const upward = upwardOf(aim);
  let rightward = rightwardOf(aim);
  let x = shooterX(board);
  let y = shooterY(board);
  path?.push({ x, y });
  for (;;) {
    const wall = rightward < 0 ? 1 : 2 * board.columns - 1;
    const toWall = Math.abs((wall - x) / rightward);
    const toCeiling = (y - depthY(board.sunkRows)) / upward;
    const distance = distanceToContact(board, 2 * contact, x, y, rightward, upward, Math.min(toWall, toCeiling));
    x += rightward * distance;
    y -= upward * distance;
    path?.push({ x, y });
    // At any contact distance from 0.58 to 1.15, the nearest cell is free and touches what stopped the bubble.
    if (distance < toWall) return nearestCell(board, x, y);
    rightward = -rightward;
  }
}
