import type { JSX } from "preact";
import type { Point } from "../../../../platform/drawing/geometry.ts";
import { PieceDots } from "../../../../platform/ui/piece-dots.tsx";
import { type Level, USUAL_ROWS } from "../../levels/level.ts";
import { boardFromRows, cellX, cellY, coloursOn, depthY, filledCells } from "../../rules/board.ts";

/** A board in small. */
export function Thumbnail({ level: { rows } }: { level: Level }): JSX.Element {
  const board = boardFromRows(rows, rows.length);
  const centresOf = (colour: number): Point[] =>
    filledCells(board).flatMap((cell) =>
      board.cells[cell] === colour ? { x: cellX(board, cell), y: cellY(board, cell) } : [],
    );
  const height = Math.min(depthY(Math.max(rows.length, USUAL_ROWS)), Math.max(2 * board.columns, depthY(rows.length)));
  return (
    <svg
      class="puzzle-thumbnail"
      viewBox={`-0.5 -0.2 ${2 * board.columns + 1} ${height}`}
      preserveAspectRatio="xMidYMin"
      aria-hidden="true"
    >
      {coloursOn(board).map((colour) => (
        <PieceDots key={colour} piece={colour} centres={centresOf(colour)} diameter={2} />
      ))}
    </svg>
  );
}
