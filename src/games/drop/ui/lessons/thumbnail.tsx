import type { JSX } from "preact";
import { PieceDots } from "../../../../platform/ui/piece-dots.tsx";
import { readBoardFile } from "../../rules/file/board-file.ts";
import { coloursOn, columnsOf } from "../../rules/position.ts";

/** In cells. Every lesson fits a square of this side, so all are drawn to one scale. */
const SIDE = 7;

/** A board in small, standing on the floor. */
export function Thumbnail({ grid }: { grid: string }): JSX.Element {
  const { board } = readBoardFile(grid);
  const bubbles = columnsOf(board).flatMap((column, x) => column.map((colour, y) => ({ colour, x, y: -y })));
  const view = `${(board.width - 1 - SIDE) / 2} ${0.5 - SIDE} ${SIDE} ${SIDE}`;
  return (
    <svg class="drop-thumbnail" viewBox={view} aria-hidden="true">
      {coloursOn(board).map((colour) => (
        <PieceDots
          key={colour}
          piece={colour - 1}
          centres={bubbles.filter((bubble) => bubble.colour === colour)}
          diameter={0.96}
        />
      ))}
    </svg>
  );
}
