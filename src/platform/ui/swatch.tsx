import type { JSX } from "preact";
import { PIECES } from "../art/pieces.ts";
import { common } from "../text/en.ts";

/** A piece as a flat disc with its shape, named for screen readers. */
export function Swatch({ piece }: { piece: number }): JSX.Element {
  const { colour, path } = PIECES[piece];
  const tone = (part = ""): string => `var(--piece-${piece}${part})`;
  return (
    <svg viewBox="-20 -20 40 40" role="img" aria-label={common.colours[colour]()}>
      <circle r={18.5} stroke-width={2.5} style={{ fill: tone(), stroke: tone("-rim") }} />
      <path d={path} style={{ fill: tone("-shape") }} />
    </svg>
  );
}
