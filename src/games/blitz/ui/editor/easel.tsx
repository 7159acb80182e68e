import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../../../core/numbers.ts";
import { PIECES } from "../../../../platform/art/pieces.ts";
import type { Painter } from "../../../../platform/drawing/painter.ts";
import { preventFling } from "../../../../platform/input/pointers.ts";
import { common } from "../../../../platform/text/en.ts";
import { Picture } from "../../../../platform/ui/picture.tsx";
import { HOLE } from "../../levels/level.ts";
import type { Place, Sketch } from "../../levels/sketch.ts";
import { depthY } from "../../rules/board.ts";
import { text } from "../../text/en.ts";
import { ammoSprites } from "../../view/bubbles.ts";

const STEPS: Readonly<Record<string, [rows: number, columns: number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};
/** How finely a stroke is followed between two pointer events, in CSS pixels. */
const STROKE_STEP = 8;

interface EaselProps {
  sketch: Sketch;
  loose: readonly Place[];
  brush: string;
  /** Returns whether anything changed. `amends` is true once the same stroke has changed something. */
  onPaint(place: Place, symbol: string, amends: boolean): boolean;
}

interface Stroke {
  pointerId: number;
  symbol: string;
  hasPainted: boolean;
  x: number;
  y: number;
}

function cellLabel({ row, column }: Place, symbol: string, isLoose: boolean): string {
  const place = { row: row + 1, column: column + 1 };
  if (symbol === HOLE) return text.editor.emptyCell(place);
  const colour = common.colours[PIECES[Number(symbol)].colour]();
  return text.editor[isLoose ? "looseCell" : "cell"]({ ...place, colour });
}

const centreOf = ({ row, column }: Place): [x: number, y: number] => [1 + 2 * column + (row % 2), depthY(row)];

function placeOf(element: unknown): Place | undefined {
  const place = element instanceof HTMLElement ? element.dataset.place : undefined;
  const [row, column] = place?.split(" ").map(Number) ?? [];
  return place ? { row, column } : undefined;
}

/** The editor's board: the game's own bubbles on a canvas, under one button for each cell. */
export function Easel({ sketch, loose, brush, onPaint }: EaselProps): JSX.Element {
  const focused = useSignal<Place>({ row: 0, column: 0 });
  const stroke = useRef<Stroke>(null);
  const field = { width: 2 * sketch[0].length, height: depthY(sketch.length - 1) + 1 };
  const places = sketch.flatMap((symbols, row) => [...symbols].map((symbol, column) => ({ row, column, symbol })));

  function within({ row, column }: Place): Place {
    const nearestRow = clamp(row, 0, sketch.length - 1);
    return { row: nearestRow, column: clamp(column, 0, sketch[nearestRow].length - 1) };
  }

  function draw(painter: Painter): void {
    painter.fill(painter.palette("--field-top"), 0, 0, field.width, field.height);
    for (const place of places) {
      if (place.symbol !== HOLE) painter.draw(ammoSprites[Number(place.symbol)], ...centreOf(place));
    }
  }

  function onPointerDown(event: PointerEvent): void {
    if (stroke.current || (event.button !== 0 && event.button !== 2)) return;
    const symbol = event.button === 2 ? HOLE : brush;
    stroke.current = { pointerId: event.pointerId, symbol, hasPainted: false, x: event.clientX, y: event.clientY };
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    onPointerMove(event);
  }

  function onPointerMove({ pointerId, clientX, clientY }: PointerEvent): void {
    const now = stroke.current;
    if (now?.pointerId !== pointerId) return;
    for (let left = Math.ceil(Math.hypot(clientX - now.x, clientY - now.y) / STROKE_STEP) || 1; left > 0; left--) {
      now.x += (clientX - now.x) / left;
      now.y += (clientY - now.y) / left;
      const place = placeOf(document.elementFromPoint(now.x, now.y));
      if (place && onPaint(place, now.symbol, now.hasPainted)) now.hasPainted = true;
    }
  }

  function onKeyDown(event: KeyboardEvent, place: Place): void {
    const step = STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const { row, column } = within({ row: place.row + step[0], column: place.column + step[1] });
      document.querySelector<HTMLElement>(`[data-place="${row} ${column}"]`)?.focus();
    } else if (event.key === "Delete" || event.key === "Backspace") onPaint(place, HOLE, false);
    else return;
    event.preventDefault();
  }

  const cursor = within(focused.value);
  const share = (length: number, whole: number): string => `${(100 * length) / whole}%`;
  return (
    <div class="puzzle-easel" style={{ "--shape": field.width / field.height }}>
      <Picture field={field} draw={draw} />
      <fieldset
        aria-label={text.editor.board()}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onTouchMove={preventFling}
        onLostPointerCapture={({ pointerId }) => {
          if (stroke.current?.pointerId === pointerId) stroke.current = null;
        }}
        onContextMenu={(event) => event.preventDefault()}
      >
        {places.map((place) => {
          const { row, column, symbol } = place;
          const [x, y] = centreOf(place);
          const isLoose = loose.some((other) => other.row === row && other.column === column);
          return (
            <button
              key={`${row} ${column}`}
              type="button"
              class={isLoose ? "loose" : symbol === HOLE ? "hole" : ""}
              data-place={`${row} ${column}`}
              tabIndex={row === cursor.row && column === cursor.column ? 0 : -1}
              aria-label={cellLabel(place, symbol, isLoose)}
              style={{ left: share(x, field.width), top: share(y, field.height), width: share(2, field.width) }}
              onFocus={() => (focused.value = place)}
              onKeyDown={(event) => onKeyDown(event, place)}
              // A pointer has painted already; this is for keys, gamepads and screen readers.
              onClick={({ detail }) => detail === 0 && onPaint(place, brush, false)}
            />
          );
        })}
      </fieldset>
    </div>
  );
}
