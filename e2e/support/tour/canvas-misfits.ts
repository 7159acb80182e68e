declare global {
  /** A line for each label that has left its sprite or its field since the last call. */
  var takeCanvasMisfits: () => string[];
}

/** Runs in the page. Follows each label's ink from the sprite that it is painted on to the field that shows it. */
export function installCanvasMisfits(): void {
  const SLACK_PIXELS = 1.5;
  const labelsOn = new WeakMap();
  const misfits = new Set<string>();

  /** Runs `listen` after each call of a method. */
  function after(prototype, method, listen) {
    const original = prototype[method];
    prototype[method] = function (...values) {
      const result = original.apply(this, values);
      listen(this, values, result);
      return result;
    };
  }

  function place({ canvas }, text, corners, matrix) {
    const placed = corners.map((corner) => matrix.transformPoint(corner));
    const isWithin = (at, length) => at >= -SLACK_PIXELS && at <= length + SLACK_PIXELS;
    const isField = canvas instanceof HTMLCanvasElement;
    // Such as the one on which axe tries out letters.
    if (isField && !canvas.isConnected) return;
    if (!placed.every(({ x, y }) => isWithin(x, canvas.width) && isWithin(y, canvas.height))) {
      misfits.add(`"${text}" on canvas leaves its ${isField ? "field" : "sprite"}`);
    }
    if (!isField) labelsOn.set(canvas, [...(labelsOn.get(canvas) ?? []), { text, corners: placed }]);
  }

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    after(prototype, "fillText", (context, [text, x, y]) => {
      if (!text.trim()) return;
      const ink = context.measureText(text);
      const corners = [
        { x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent },
        { x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent },
      ];
      place(context, text, corners, context.getTransform());
    });
    after(prototype, "drawImage", (context, [image, x, y, width = image.width, height = image.height]) => {
      for (const { text, corners } of labelsOn.get(image) ?? []) {
        const matrix = context.getTransform().translate(x, y);
        place(context, text, corners, matrix.scale(width / image.width, height / image.height));
      }
    });
  }
  after(OffscreenCanvas.prototype, "transferToImageBitmap", (canvas, _, bitmap) => {
    labelsOn.set(bitmap, labelsOn.get(canvas));
    labelsOn.delete(canvas);
  });

  globalThis.takeCanvasMisfits = () => {
    const taken = [...misfits];
    misfits.clear();
    return taken;
  };
}
