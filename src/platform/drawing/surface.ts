import type { Point, Size } from "./geometry.ts";
import { type CanvasPainter, createPainter } from "./painter.ts";

/** Finer than this costs processor time that no eye repays. */
const MAX_BACKING_RATIO = 2;

/** The attributes of `<html>` that change colours or words. */
const LOOK_ATTRIBUTES = ["data-scheme", "data-contrast", "data-theme", "lang"];

/** A field's size in its own units. The surface scales it to fill the space it has. */
export interface Field extends Size {
  /** One unit is one art pixel, shown as a whole number of device pixels without smoothing. */
  pixelArt?: boolean;
}

export interface Surface {
  /** Undefined while the canvas has no room. */
  readonly painter: CanvasPainter | undefined;
  /** Measures again and forgets all that was painted. */
  refresh(): void;
  toField(clientX: number, clientY: number): Point;
  dispose(): void;
}

export interface Fit {
  css: Size;
  backing: Size;
}

export function fitField(field: Field, space: Size, pixelRatio: number): Fit {
  const scaled = (scale: number): Size => ({ width: field.width * scale, height: field.height * scale });
  const cssPerUnit = Math.min(space.width / field.width, space.height / field.height);
  if (field.pixelArt) {
    // Only a miniature has less than one device pixel for each.
    const devicePixelsPerUnit = Math.floor(cssPerUnit * pixelRatio + 1e-6) || cssPerUnit * pixelRatio;
    return { css: scaled(devicePixelsPerUnit / pixelRatio), backing: scaled(1) };
  }
  const ratio = Math.min(pixelRatio, MAX_BACKING_RATIO);
  const width = Math.max(1, Math.floor(field.width * cssPerUnit * ratio + 1e-6));
  const height = Math.max(1, Math.floor((field.height * width) / field.width + 1e-6));
  return { css: { width: width / ratio, height: height / ratio }, backing: { width, height } };
}

/**
 * Keeps a canvas sharp and as large as `room` allows, through resizing, zooming, recolouring and a lost context.
 * `onFresh` is called whenever the canvas is blank and needs a new picture.
 */
export function createSurface(
  canvas: HTMLCanvasElement,
  room: HTMLElement,
  layout: (space: Size) => Field,
  onFresh: (painter: CanvasPainter) => void,
): Surface {
  let painter: CanvasPainter | undefined;
  let fittedTo = "";
  let ratioWatch = new AbortController();

  const measure = (): string => `${room.clientWidth} ${room.clientHeight} ${devicePixelRatio}`;

  function refresh(): void {
    fittedTo = measure();
    const space = { width: room.clientWidth, height: room.clientHeight };
    if (space.width === 0 || space.height === 0) return;
    const field = layout(space);
    const { css, backing } = fitField(field, space, devicePixelRatio);
    canvas.width = backing.width;
    canvas.height = backing.height;
    canvas.style.width = `${css.width}px`;
    canvas.style.height = `${css.height}px`;
    canvas.style.imageRendering = field.pixelArt ? "pixelated" : "";
    painter = createPainter(canvas, field, !field.pixelArt);
    onFresh(painter);
  }

  function watchRatio(): void {
    ratioWatch.abort();
    ratioWatch = new AbortController();
    const onChange = (): void => {
      watchRatio();
      refresh();
    };
    const { signal } = ratioWatch;
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { signal });
    canvas.addEventListener("contextrestored", refresh, { signal });
    // Safari can drop a hidden page's canvases, and sends no `contextrestored`.
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  }

  const observer = new ResizeObserver(() => {
    if (measure() !== fittedTo) refresh();
  });
  observer.observe(room);
  const lookObserver = new MutationObserver(refresh);
  lookObserver.observe(document.documentElement, { attributeFilter: LOOK_ATTRIBUTES });
  watchRatio();

  return {
    get painter() {
      return painter;
    },
    refresh,
    toField(clientX, clientY) {
      const { left, top, width } = canvas.getBoundingClientRect();
      const unitsPerPixel = (painter?.width ?? width) / width;
      return { x: (clientX - left) * unitsPerPixel, y: (clientY - top) * unitsPerPixel };
    },
    dispose() {
      observer.disconnect();
      lookObserver.disconnect();
      ratioWatch.abort();
    },
  };
}
