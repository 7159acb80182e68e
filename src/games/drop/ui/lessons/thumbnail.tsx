import type { JSX } from "preact";
import { readBoardFile } from "../../rules/file/board-file.ts";
import { coloursOn, columnsOf } from "../../rules/position.ts";

/** In cells. Every lesson fits a square of this side, so all are drawn to one scale. */
const SIDE = 7;

/** A board in small, standing on the floor. Each colour is one path of round dots. */
export function Thumbnail({ grid }: { grid: string }): JSX.Element {
  const { board } = readBoardFile(grid);
  const bubbles = columnsOf(board).flatMap((column, x) => column.map((colour, y) => ({ colour, x, y })));
  const view = `${(board.width - 1 - SIDE) / 2} ${0.5 - SIDE} ${SIDE} ${SIDE}`;
  return (
    <svg class="drop-thumbnail" viewBox={view} aria-hidden="true">
      {coloursOn(board).map((colour) => {
        const dots = bubbles
          .flatMap((bubble) => (bubble.colour === colour ? `M${bubble.x} ${-bubble.y}h0` : []))
          .join("");
        return (
          <g key={colour}>
            <path d={dots} stroke-width={0.96} style={{ stroke: `var(--piece-${colour - 1}-rim)` }} />
            <path d={dots} stroke-width={0.82} style={{ stroke: `var(--piece-${colour - 1})` }} />
          </g>
        );
      })}
    </svg>
  );
}
