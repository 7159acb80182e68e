import type { JSX } from "preact";
import { range } from "../../../../core/numbers.ts";
import { PIECES } from "../../../../platform/art/pieces.ts";
import { Icon } from "../../../../platform/ui/icon.tsx";
import { Swatch } from "../../../../platform/ui/swatch.tsx";
import { HOLE } from "../../levels/level.ts";
import { COLOUR_COUNT } from "../../rules/board.ts";
import { PUZZLE_ICONS } from "../puzzle/icons.ts";

/** In the order of the keys 1 to 9. */
export const BRUSHES = [...range(COLOUR_COUNT).map(String), HOLE];

export function Brushes({ brush, onChange }: { brush: string; onChange(brush: string): void }): JSX.Element {
  return (
    <fieldset class="puzzle-brushes" aria-label="Brush">
      {BRUSHES.map((symbol, index) => {
        const name = symbol === HOLE ? "Erase" : `Paint ${PIECES[index].colour}`;
        return (
          <button
            key={symbol}
            type="button"
            aria-label={name}
            title={`${name} (${index + 1})`}
            aria-pressed={symbol === brush}
            onClick={() => onChange(symbol)}
          >
            {symbol === HOLE ? <Icon path={PUZZLE_ICONS.eraser} /> : <Swatch piece={index} />}
          </button>
        );
      })}
    </fieldset>
  );
}
