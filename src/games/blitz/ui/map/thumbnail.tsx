import type { JSX } from "preact";
import { type Level, USUAL_ROWS } from "../../levels/level.ts";
import { boardFromRows, cellX, cellY, coloursOn, depthY, filledCells } from "../../rules/board.ts";

/** A board in small. Each colour is one path of round dots, so a page of a hundred stays light. */
export function Thumbnail({ level: { rows } }: { level: Level }): JSX.Element {
  const board = boardFromRows(rows, rows.length);
  const filled = filledCells(board);
  const height = Math.min(depthY(Math.max(rows.length, USUAL_ROWS)), Math.max(2 * board.columns, depthY(rows.length)));
  return (
    <svg
      class="puzzle-thumbnail"
      viewBox={`-0.5 -0.2 ${2 * board.columns + 1} ${height}`}
      preserveAspectRatio="xMidYMin"
      aria-hidden="true"
    >
      {coloursOn(board).map((colour) => {
        const dots = filled
          .filter((cell) => board.cells[cell] === colour)
          .map((cell) => `M${cellX(board, cell)} ${cellY(board, cell).toFixed(2)}h0`)
          .join("");
        return (
          <g key={colour}>
            <path d={dots} stroke-width={2} style={{ stroke: `var(--piece-${colour}-rim)` }} />
            <path d={dots} stroke-width={1.7} style={{ stroke: `var(--piece-${colour})` }} />
          </g>
        );
      })}
    </svg>
  );
}
