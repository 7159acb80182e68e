import { expect, open, test } from "./support/arcade.ts";
import { loadModules } from "./support/bundle.ts";

/** About the size of a bubble on a small phone, in pixels. */
const SIZE = 30;
const LUMINANCE = [0.2126, 0.7152, 0.0722];

/** Matrices on linear RGB. The two dichromacies are from Viénot, Brettel and Mollon (1999). */
const VISIONS = {
  greyscale: [LUMINANCE, LUMINANCE, LUMINANCE],
  protanopia: [
    [0.11238, 0.88762, 0],
    [0.11238, 0.88762, 0],
    [0.00401, -0.00401, 1],
  ],
  deuteranopia: [
    [0.29275, 0.70725, 0],
    [0.29275, 0.70725, 0],
    [-0.02234, 0.02234, 1],
  ],
};

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const linear = (rgb) => rgb.map((byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
const seenWith = (vision, rgb) => vision.map((row) => Math.max(0, dot(row, linear(rgb))) ** (1 / 2.2));

function contrast(a, b) {
  const [dark, light] = [a, b].map((rgb) => dot(LUMINANCE, linear(rgb)) + 0.05).sort((x, y) => x - y);
  return light / dark;
}

/** The colours in force, and the pixels of each piece as a bubble on the field. */
async function paintPieces(page) {
  const art = await loadModules(page, "src/platform/art/pieces.ts");
  return art.evaluate(({ PIECES, paintBubble }, size) => {
    const palette = (name) => getComputedStyle(document.documentElement).getPropertyValue(name);
    const context = new OffscreenCanvas(size, size).getContext("2d", { willReadFrequently: true });
    context.translate(size / 2, size / 2);
    const pixels = () => {
      const { data } = context.getImageData(0, 0, size, size);
      return Array.from({ length: size * size }, (_, pixel) => [...data.subarray(4 * pixel, 4 * pixel + 3)]);
    };
    const flood = (name) => {
      context.fillStyle = palette(name);
      context.fillRect(-size, -size, 2 * size, 2 * size);
      return pixels()[0];
    };
    const pieces = PIECES.map(({ colour }, piece) => {
      const [body, rim, shape] = ["", "-rim", "-shape"].map((part) => flood(`--piece-${piece}${part}`));
      flood("--field-top");
      paintBubble(context, palette, piece, size / 2);
      return { name: colour, body, rim, shape, pixels: pixels() };
    });
    return { pieces, fields: [flood("--field-top"), flood("--field-bottom")] };
  }, SIZE);
}

test("pieces stand out from the field and from each other, in every scheme and for every vision", async ({ page }) => {
  await open(page);
  for (const look of ["light normal", "dark normal", "light high", "dark high"]) {
    const [scheme, level] = look.split(" ");
    await page.evaluate((data) => void Object.assign(document.documentElement.dataset, data), {
      scheme,
      contrast: level,
    });
    const { pieces, fields } = await paintPieces(page);
    for (const [index, piece] of pieces.entries()) {
      for (const field of fields) expect(contrast(piece.rim, field), `${look}: ${piece.name} rim`).toBeGreaterThan(3);
      expect(contrast(piece.shape, piece.body), `${look}: ${piece.name} shape`).toBeGreaterThan(3);
      for (const other of pieces.slice(0, index)) {
        for (const [name, vision] of Object.entries(VISIONS)) {
          const clearlyUnlike = piece.pixels.filter((rgb, pixel) => {
            const [mine, theirs] = [seenWith(vision, rgb), seenWith(vision, other.pixels[pixel])];
            return mine.some((channel, band) => Math.abs(channel - theirs[band]) > 0.15);
          });
          expect(clearlyUnlike.length, `${look}, ${name}: ${piece.name} and ${other.name}`).toBeGreaterThan(25);
        }
      }
    }
  }
});

test("a bubble's edge is smooth on an offscreen canvas, where sprites are painted", async ({ page }) => {
  await open(page);
  const art = await loadModules(page, "src/platform/art/pieces.ts");
  const partlyCovered = await art.evaluate(({ paintBall }) => {
    const context = new OffscreenCanvas(64, 64).getContext("2d", { willReadFrequently: true });
    context.translate(32, 32);
    paintBall(context, "red", "black", 30);
    const { data } = context.getImageData(0, 0, 64, 64);
    return data.filter((value, index) => index % 4 === 3 && value > 32 && value < 224).length;
  });
  // The edge is 188 pixels long.
  expect(partlyCovered).toBeGreaterThan(100);
});
