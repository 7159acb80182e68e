import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Controls, Pointer } from "../../../platform/input/controls.ts";
import { type Camera, isZoomable, isZoomed, panned, zoomed } from "../view/camera.ts";

/** A pointer that has moved this many pixels is dragging. */
const DRAG_DISTANCE = 10;
const WHEEL_PIXELS_TO_DOUBLE = 400;

export interface GestureTarget {
  camera(): Camera;
  look(camera: Camera): void;
  touch(pointer: Pointer): void;
  slide(pointer: Pointer): void;
  lift(pointer: Pointer): void;
  /** The touch has turned out to be a pan or a pinch, so no `slide` or `lift` follows. */
  drag(): void;
}

const spread = (a: Point, b: Point): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Tells taps from drags, which pan a zoomed board, and from pinches, which zoom it. */
export function createGestures({ camera, look, touch, slide, lift, drag }: GestureTarget): Controls {
  /** Where each pointer went down, or last moved the board from. */
  const down = new Map<number, Pointer>();
  let tappingId: number | undefined;

  function startDragging(): void {
    tappingId = undefined;
    drag();
  }

  return {
    pointerDown(pointer) {
      down.set(pointer.id, pointer);
      if (down.size === 1) {
        tappingId = pointer.id;
        touch(pointer);
      } else if (isZoomable(camera())) {
        startDragging();
      }
    },
    pointerMove(pointer) {
      const last = down.get(pointer.id);
      if (!last) return;
      if (pointer.id === tappingId) {
        if (!isZoomed(camera())) slide(pointer);
        if (!isZoomed(camera()) || spread(last, pointer) < DRAG_DISTANCE) return;
        startDragging();
      }
      down.set(pointer.id, pointer);
      const other = [...down.values()].find(({ id }) => id !== pointer.id);
      // The board follows the point between the fingers, which moves half as far as one of two.
      const share = other ? 0.5 : 1;
      const moved = panned(camera(), { x: (pointer.x - last.x) * share, y: (pointer.y - last.y) * share });
      look(other ? zoomed(moved, spread(pointer, other) / spread(last, other), between(pointer, other)) : moved);
    },
    pointerUp(pointer) {
      down.delete(pointer.id);
      if (pointer.id === tappingId) lift(pointer);
    },
    pointerCancel(pointer) {
      down.delete(pointer.id);
    },
    wheel: (pointer, deltaY) => look(zoomed(camera(), 2 ** (-deltaY / WHEEL_PIXELS_TO_DOUBLE), pointer)),
  };
}
