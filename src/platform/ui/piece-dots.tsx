import type { JSX } from "preact";
import type { Point } from "../drawing/geometry.ts";

const FACE_SHARE = 0.85;

interface PieceDotsProps {
  piece: number;
  centres: readonly Point[];
  diameter: number;
}

/** All of one colour's pieces in an SVG thumbnail. They are one path of round dots, so a page of a hundred stays light. */
export function PieceDots({ piece, centres, diameter }: PieceDotsProps): JSX.Element {
  const dots = centres.map(({ x, y }) => `M${x} ${y.toFixed(2)}h0`).join("");
  return (
    <g stroke-linecap="round">
      <path d={dots} stroke-width={diameter} style={{ stroke: `var(--piece-${piece}-rim)` }} />
      <path d={dots} stroke-width={FACE_SHARE * diameter} style={{ stroke: `var(--piece-${piece})` }} />
    </g>
  );
}
