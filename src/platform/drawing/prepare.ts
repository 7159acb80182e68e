import type { CanvasPainter } from "./painter.ts";
import type { Sprite } from "./sprite.ts";

/** Short enough to fit between two frames. */
const SLICE_MS = 4;

/** Paints sprites before they are first drawn, a few at a time. Returns the function that gives up. */
export function prepareSprites(painter: CanvasPainter, sprites: readonly Sprite[]): () => void {
  let prepared = 0;
  let timer = setTimeout(prepareSome);

  function prepareSome(): void {
    const endMs = performance.now() + SLICE_MS;
    while (prepared < sprites.length && performance.now() < endMs) painter.prepare(sprites[prepared++]);
    if (prepared < sprites.length) timer = setTimeout(prepareSome);
  }

  return () => clearTimeout(timer);
}
