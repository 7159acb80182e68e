/** Setting up one more box costs about as much as repainting this many pixels. */
const BOX_COST_PIXELS = 4000;
/** How far up or down its list a mark is looked for. One that is not found is merely repainted. */
const SEARCH_REACH = 24;

/** Edges in canvas pixels; right and bottom are exclusive. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

const areaAround = (a: Box, b: Box): number =>
  (Math.max(a.right, b.right) - Math.min(a.left, b.left)) * (Math.max(a.bottom, b.bottom) - Math.min(a.top, b.top));

/** Adds a box, stretched over each earlier one that is cheaper to repaint with it than apart. */
function absorb(boxes: Box[], { left, top, right, bottom }: Box): void {
  const box = { left, top, right, bottom };
  for (let index = boxes.length - 1; index >= 0; index--) {
    const earlier = boxes[index];
    if (areaAround(earlier, box) > areaOf(earlier) + areaOf(box) + BOX_COST_PIXELS) continue;
    box.left = Math.min(box.left, earlier.left);
    box.top = Math.min(box.top, earlier.top);
    box.right = Math.max(box.right, earlier.right);
    box.bottom = Math.max(box.bottom, earlier.bottom);
    boxes[index] = boxes[boxes.length - 1];
    index = --boxes.length;
  }
  boxes.push(box);
}

/**
 * Boxes that hold all that differs between two frames, each a list of marks from back to front.
 * Marks are paired off in order, and each that is left without a twin has to be repainted.
 */
export function damageBetween<Mark extends Box>(
  before: readonly Mark[],
  after: readonly Mark[],
  areTwins: (a: Mark, b: Mark) => boolean,
): Box[] {
  const boxes: Box[] = [];
  let unpaired = 0;
  let expected = 0;
  for (const mark of after) {
    const end = Math.min(before.length, expected + SEARCH_REACH);
    let twin = Math.max(unpaired, expected - SEARCH_REACH);
    while (twin < end && !areTwins(before[twin], mark)) twin++;
    if (twin < end) {
      while (unpaired < twin) absorb(boxes, before[unpaired++]);
      expected = ++unpaired;
    } else {
      absorb(boxes, mark);
      expected++;
    }
  }
  while (unpaired < before.length) absorb(boxes, before[unpaired++]);
  return boxes;
}
