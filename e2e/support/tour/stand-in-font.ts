import type { Page } from "@playwright/test";

/** A run of code points, all shown as one box. Lengths are in thousandths of the font's size. */
type Letters = [first: number, last: number, width: number, top: number];

const EM = 1000;
const [ASCENT, DESCENT, BOTTOM, BEARING] = [1160, -288, -90, 40];
/** From А to я in Noto Sans Bold, in hundredths. */
const CYRILLIC_WIDTHS = [
  69, 64, 67, 56, 76, 56, 94, 65, 82, 82, 67, 74, 94, 76, 80, 74, 63, 64, 58, 66, 86, 67, 78, 73, 108, 111, 73, 91, 64,
  66, 107, 66, 60, 62, 63, 48, 66, 59, 87, 56, 72, 72, 62, 64, 84, 66, 62, 65, 63, 51, 55, 57, 81, 58, 69, 66, 97, 98,
  71, 85, 61, 51, 88, 59,
];

const LETTERS: Letters[] = [
  ...CYRILLIC_WIDTHS.map((width, index): Letters => [0x410 + index, 0x410 + index, 10 * width, 720]),
  // Punctuation and kana, ideographs, and full-width forms.
  [0x3000, 0x30ff, EM, 850],
  [0x4e00, 0x9fff, EM, 850],
  [0xff01, 0xff60, EM, 850],
];

const shorts = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer).swap16();
const long = (value: number): number[] => [value >>> 16, value];
const zeros = (count: number): number[] => new Array(count).fill(0);

function boxGlyph([, , width, top]: Letters): Buffer {
  const [across, up] = [width - 2 * BEARING, top - BOTTOM];
  const bounds = [BEARING, BOTTOM, width - BEARING, top];
  return shorts(1, ...bounds, 3, 0, 0x101, 0x101, BEARING, 0, across, 0, BOTTOM, up, 0, -up, 0);
}

/** A TrueType file. Its first glyph is the empty one for letters that it lacks. */
function boxFont(): Buffer {
  const glyphs = LETTERS.map(boxGlyph);
  const groups = LETTERS.flatMap(([first, last], index) => [first, last, index + 1].flatMap(long));
  const groupsHeader = [16 + 2 * groups.length, 0, LETTERS.length].flatMap(long);
  const tables = Object.entries({
    "OS/2": shorts(0, EM, 600, 5, ...zeros(30), ASCENT, DESCENT, 0, ASCENT, -DESCENT),
    cmap: shorts(0, 1, 3, 10, ...long(12), 13, 0, ...groupsHeader, ...groups),
    glyf: Buffer.concat(glyphs),
    head: shorts(1, ...zeros(5), ...long(0x5f0f3cf5), 0, EM, ...zeros(8), 0, DESCENT, EM, ASCENT, 0, 8, 2, 0, 0),
    hhea: shorts(1, 0, ASCENT, DESCENT, 0, EM, 0, 0, EM, 1, ...zeros(7), glyphs.length + 1),
    hmtx: shorts(EM, 0, ...LETTERS.flatMap(([, , width]) => [width, BEARING])),
    loca: shorts(0, 0, ...glyphs.map(({ length }, index) => ((index + 1) * length) / 2)),
    maxp: shorts(1, 0, glyphs.length + 1, 4, 1, 0, 0, 1, ...zeros(8)),
    name: shorts(0, 0, 6),
    post: shorts(3, ...zeros(15)),
  });
  const bodies = tables.map(([, table]) => Buffer.concat([table], Math.ceil(table.length / 4) * 4));
  const directory = tables.flatMap(([tag, table], index) => {
    const offset = 12 + 16 * tables.length + Buffer.concat(bodies.slice(0, index)).length;
    return [Buffer.from(tag), shorts(...[0, offset, table.length].flatMap(long))];
  });
  return Buffer.concat([shorts(1, 0, tables.length, 128, 3, 16 * tables.length - 128), ...directory, ...bodies]);
}

/**
 * Shows Russian, Japanese and Chinese as boxes of their letters' widths, so that they take the same room on a machine
 * that has no font for them. Call it before the page opens.
 */
export async function standInForSystemFonts(page: Page): Promise<void> {
  await page.addInitScript((bytes) => {
    for (const family of ["Noto Sans", "Noto Sans CJK JP", "Noto Sans CJK SC"]) {
      document.fonts.add(new FontFace(family, Uint8Array.from(bytes), { weight: "100 900" }));
    }
  }, Array.from(boxFont()));
}
