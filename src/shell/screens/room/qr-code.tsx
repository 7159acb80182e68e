import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

const QUIET_SQUARES = 3;

/** Black on white in every scheme, which is what all cameras read. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { data, size } = useMemo(() => encode(text, { border: QUIET_SQUARES, ecc: "M" }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join("")} />
    </svg>
  );
}
