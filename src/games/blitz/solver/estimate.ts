import { EMPTY, indentOf, spareRows } from "../rules/board.ts";
import type { State } from "../rules/state.ts";
import { levelOf } from "../rules/tuning.ts";

/** In shots, roughly. A group on the ceiling has to be popped, while a lower one may fall for nothing. */
const COST = { ceilingGroup: 1, lowerGroup: 0.6, aloneFactor: 1.9, bubble: 0.03, colour: 0.4, danger: 0.5 };

/** Roughly how many shots a board still needs. The search spends much of its time here, hence the bare loops. */
export function shotsLeft({ board, countdown, tuning }: State): number {
  const { cells, columns } = board;
  let cost = 0;
  let coloursSeen = 0;
  for (let row = 0, cell = 0; row < board.losingRow; row++) {
    const indent = indentOf(board, row);
    const groupCost = row === 0 ? COST.ceilingGroup : COST.lowerGroup;
    for (let column = 0; column < columns; column++, cell++) {
      const colour = cells[cell];
      if (colour === EMPTY) continue;
      cost += COST.bubble + (coloursSeen & (1 << colour) ? 0 : COST.colour);
      coloursSeen |= 1 << colour;

      // A group is counted at each bubble that has none of its colour before it, which is nearly always just one.
      const hasLeft = column + indent > 0;
      const hasRight = column < columns - 1;
      const upRight = cell - columns + indent;
      if (column > 0 && cells[cell - 1] === colour) continue;
      if (row > 0 && ((hasLeft && cells[upRight - 1] === colour) || (hasRight && cells[upRight] === colour))) continue;
      const downRight = cell + columns + indent;
      const hasCompany =
        (hasRight && (cells[cell + 1] === colour || cells[downRight] === colour)) ||
        (hasLeft && cells[downRight - 1] === colour);
      cost += hasCompany ? groupCost : groupCost * COST.aloneFactor;
    }
  }
  const rowsOfRoom = spareRows(board) + countdown / levelOf(tuning, 1).countdown;
  return cost + COST.danger / (rowsOfRoom * rowsOfRoom);
}
