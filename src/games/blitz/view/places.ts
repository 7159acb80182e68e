import { range } from "../../../core/numbers.ts";
import { at, box, disc, fill, stroke } from "../../../platform/art/shapes.ts";
import { TURN } from "../../../platform/drawing/geometry.ts";
import type { Context } from "../../../platform/drawing/sprite.ts";

/** The part of the world that the field shows, in the rules' coordinates. */
export interface Vista {
  left: number;
  top: number;
  right: number;
  bottom: number;
  groundY: number;
}

/** Paints what stands on the horizon, in a far and a near colour. */
type Skyline = (context: Context, vista: Vista, far: string, near: string) => void;

/** Paints a thing every `spacing` across the vista, each standing on the origin and at a size of its own. */
function inRow(context: Context, vista: Vista, spacing: number, size: number, paint: (index: number) => void): void {
  for (let index = Math.floor(vista.left / spacing) - 1; index * spacing < vista.right + spacing; index++) {
    const x = (index + 0.2 * Math.sin(index * 4.1 + spacing)) * spacing;
    at(context, x, vista.groundY, size * (1 + 0.22 * Math.sin(index * 2.4 + size)), () => paint(Math.abs(index)));
  }
}

function paintWaves(context: Context, colour: string, vista: Vista, heightAt: (x: number) => number): void {
  const shape = new Path2D();
  shape.moveTo(vista.left, vista.bottom);
  for (let x = vista.left; x < vista.right + 0.25; x += 0.25) shape.lineTo(x, vista.groundY - heightAt(x));
  shape.lineTo(vista.right + 0.25, vista.bottom);
  fill(context, shape, colour);
}

function paintHills(context: Context, colour: string, vista: Vista, share: number, wavelength: number): void {
  const height = share * (vista.groundY - vista.top);
  const swell = (x: number): number =>
    0.22 * Math.sin(x / wavelength + height) + 0.08 * Math.sin((2.3 * x) / wavelength);
  paintWaves(context, colour, vista, (x) => height * (0.7 + swell(x)));
}

const hills: Skyline = (context, vista, far, near) => {
  paintHills(context, far, vista, 0.3, 4.6);
  paintHills(context, near, vista, 0.16, 3.3);
};

const seaside: Skyline = (context, vista, far, near) => {
  paintWaves(context, far, vista, () => 7);
  inRow(context, vista, 12, 1, () => {
    fill(context, "M3-6.5V-10.4L5.2-6.5ZM2.7-6.5V-9.3L1.3-6.5Z", "#fffd");
    fill(context, "M1-6.2H5.4L4.7-5.4H1.7Z", near);
  });
  for (const height of [3.9, 2.2]) {
    paintWaves(context, "#fff7", vista, (x) => height + 0.25 - 0.6 * Math.abs(Math.sin(x * 0.8 + height)));
    paintWaves(context, near, vista, (x) => height - 0.6 * Math.abs(Math.sin(x * 0.8 + height)));
  }
};

const peaks: Skyline = (context, vista, far, near) => {
  inRow(context, vista, 10, 12, () => {
    fill(context, "M-.8 0 0-1 .8 0Z", far);
    fill(context, "M0-1 .26-.675.12-.73.02-.62-.09-.73-.26-.675Z", "#fffd");
  });
  inRow(context, vista, 2.6, 4.4, () =>
    fill(context, "M-.36 0-.14-.36H-.27L-.09-.66H-.18L0-1 .18-.66H.09L.27-.36H.14L.36 0Z", near),
  );
};

const desert: Skyline = (context, vista, far, near) => {
  inRow(context, vista, 14, 9, () => fill(context, "M-.75 0-.42-.5-.38-1H.12L.16-.78H.34L.4-.45.75 0Z", far));
  paintHills(context, near, vista, 0.08, 3.8);
  inRow(context, vista, 8.5, 5.5, () =>
    stroke(context, "M0 0V-1M0-.45Q-.27-.45-.27-.75M0-.58Q.26-.58.26-.85", near, 0.16),
  );
};

const city: Skyline = (context, vista, far, near) => {
  inRow(context, vista, 3.4, 11, (index) => fill(context, `M-.16 0V-1${index % 3 ? "" : "L0-1.25"}L.16-1V0Z`, far));
  inRow(context, vista, 4.3, 6, (index) => {
    fill(context, box(-0.3, -1, 0.6, 1), near);
    for (const pane of range(12).filter((pane) => (pane * 7 + index) % 5 > 1)) {
      fill(context, box(-0.21 + 0.16 * (pane % 3), -0.9 + 0.21 * Math.floor(pane / 3), 0.1, 0.12), "#ffe9a0");
    }
  });
};

const fair: Skyline = (context, vista, far, near) => {
  inRow(context, vista, 25, 6, () => {
    stroke(context, disc(-0.4, -1.5, 1), far, 0.06);
    stroke(context, "M-.9 0-.4-1.5.1 0", far, 0.09);
    for (const car of range(10)) {
      const [x, y] = [Math.sin((car * TURN) / 10) - 0.4, Math.cos((car * TURN) / 10) - 1.5];
      stroke(context, `M-.4-1.5L${x} ${y}`, far, 0.03);
      fill(context, box(x - 0.13, y, 0.26, 0.22, [0.02, 0.02, 0.1, 0.1]), far);
    }
  });
  inRow(context, vista, 7, 4, () => {
    fill(context, "M-.7 0V-.45H-.8Q-.2-.65-.02-1V-1.35L.3-1.25.02-1.14V-1Q.2-.65.8-.45H.7V0Z", near);
    fill(context, "M-.2 0 0-.4.2 0Z", "#ffe9a0");
  });
};

/** Each has its colours in the style sheet, as `--blitz-place-<name>`. */
export const SKYLINES = { hills, seaside, peaks, desert, city, fair };
export type Place = keyof typeof SKYLINES;

const JOURNEY = Object.keys(SKYLINES) as Place[];

export const placeOf = (level: number): Place => JOURNEY[(level - 1) % JOURNEY.length];
