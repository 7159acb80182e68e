import fc from "fast-check";
import { MIN_PUZZLE_COLUMNS } from "../rules/options.ts";
import { hasBubbles, type Level, withoutEmptyFoot } from "./level.ts";

interface Bounds {
  maxColumns: number;
  maxRows: number;
  symbols?: string;
}

/** Any level within the bounds, for property tests. Its bubbles may hang from nothing. */
export function anyLevel({ maxColumns, maxRows, symbols = "--01234567" }: Bounds): fc.Arbitrary<Level> {
  const row = fc.string({ unit: fc.constantFrom(...symbols), minLength: maxColumns, maxLength: maxColumns });
  return fc
    .tuple(
      fc.integer({ min: MIN_PUZZLE_COLUMNS, max: maxColumns }),
      fc.array(row, { minLength: 1, maxLength: maxRows, size: "max" }),
      fc.string().map((title) => title.trim()),
    )
    .map(([columns, rows, title]) => ({
      rows: withoutEmptyFoot(rows.map((text, index) => text.slice(0, columns - (index % 2)))),
      ...(title && { title }),
    }))
    .filter(({ rows }) => rows.some(hasBubbles));
}
