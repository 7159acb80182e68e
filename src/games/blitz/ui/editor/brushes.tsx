import type { JSX } from "preact";
import { range } from "../../../../core/numbers.ts";
import { PIECES } from "../../../../platform/art/pieces.ts";
import type { Words } from "../../../../platform/text/catalogue.ts";
import { Icon } from "../../../../platform/ui/icon.tsx";
import { Swatch } from "../../../../platform/ui/swatch.tsx";
import { HOLE } from "../../levels/level.ts";
import { COLOUR_COUNT } from "../../rules/board.ts";
import { text } from "../../text/en.ts";
import { PUZZLE_ICONS } from "../icons.ts";

/** In the order of the keys 1 to 9. */
export const BRUSHES = [...range(COLOUR_COUNT).map(String), HOLE];

const PAINT_LABELS: Readonly<Record<string, Words>> = text.editor.paint;

export function Brushes({ brush, onChange }: { brush: string; onChange(brush: string): void }): JSX.Element {
  return (
    <fieldset class="puzzle-brushes" aria-label={text.editor.brush()}>
      {BRUSHES.map((symbol, index) => {
        const name = symbol === HOLE ? text.editor.erase() : PAINT_LABELS[PIECES[index].colour]();
        return (
          <button
            key={symbol}
            type="button"
            aria-label={name}
            title={text.editor.brushAndKey({ brush: name, key: index + 1 })}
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
