import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import { percentText } from "../../../platform/text/language.ts";
import { lessonsOn } from "../rules/expedition/lessons.ts";
import { mapOf } from "../rules/expedition/maps.ts";
import type { ExpeditionState } from "../rules/expedition/tuning.ts";
import type { Arena, Enemy } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { PORTRAITS } from "./enemy-art.ts";
import { LESSON_PORTRAITS } from "./expedition-art.ts";
import { lettering, letteringWidth, rowHeightOf, sizeThatFits } from "./lettering.ts";
import { wrap } from "./wrap.ts";

/** What a signboard says. A line with a portrait starts beside it, and any other is centred. */
export interface Notice {
  title: string;
  lines: { words: string; portrait?: Sprite }[];
}

/** A notice as it fits one field. Each `y` is a row's middle, from the top of the board. */
export interface Signboard {
  width: number;
  height: number;
  rows: { letters: Sprite; y: number; indented: boolean }[];
  portraits: { portrait: Sprite; y: number }[];
}

const LEAST_WIDTH = 162;
/** Between the board and each side of the field. */
const MARGIN = 4;
const PADDING = 4;
const INDENT = 24;
const TITLE_HEIGHT = 22;
/** The title sits this far below the middle of its row, clear of the frame. */
const TITLE_DROP = 2;
const LINE_HEIGHT = 14;

/** How long a signboard stays up, given how many things it introduces. */
export const readingSteps = (introductions: number): number => 110 + 120 * introductions;

export function levelNotice({ level, tuning }: Arena, newEnemies: readonly Enemy[], extraLife: boolean): Notice {
  const target = text.notices[extraLife ? "extraLife" : "target"]({ share: percentText(tuning.targetPercent) });
  const introductions = newEnemies.map((enemy) => ({
    words: text.expedition.lessons[enemy](),
    portrait: PORTRAITS[enemy],
  }));
  return { title: text.level({ level }), lines: [{ words: target }, ...introductions] };
}

export function mapNotice({ map, arena }: ExpeditionState): Notice {
  const goal = text.notices[mapOf(map).boss ? "pen" : "target"]({ share: percentText(arena.tuning.targetPercent) });
  const lessons = lessonsOn(map).map((lesson) => ({
    words: text.expedition.lessons[lesson](),
    portrait: LESSON_PORTRAITS[lesson],
  }));
  return { title: text.expedition.maps[map].name(), lines: [{ words: goal }, ...lessons] };
}

export const starNotice = (nextPercent: number): Notice => ({
  title: text.notices.starWon(),
  lines: [{ words: text.notices.nextStar({ share: percentText(nextPercent) }), portrait: LESSON_PORTRAITS.stars }],
});

export const clearNotice = (points: number): Notice => ({
  title: text.notices.cleared(),
  lines: [{ words: text.notices.bonus({ points }) }],
});

/** The board widens for long words as far as the field allows, and then they wrap. */
export function layOutNotice({ title, lines }: Notice, fieldWidth: number): Signboard {
  const widest = Math.max(LEAST_WIDTH, fieldWidth - 2 * MARGIN);
  const board: Signboard = { width: LEAST_WIDTH, height: 0, rows: [], portraits: [] };

  function addLine({ words, portrait }: Notice["lines"][number], leastHeight: number, largestSize = 1): void {
    const rowHeight = rowHeightOf(words);
    const height = Math.max(leastHeight, rowHeight + 2);
    const indented = portrait !== undefined;
    const taken = PADDING + (indented ? INDENT : PADDING);
    const size = sizeThatFits(words, largestSize, widest - taken);
    const rows = wrap(words, (row) => taken + letteringWidth(row) <= widest);
    const top = board.height;
    rows.forEach((row, index) => {
      const letters = lettering(row, { size });
      board.rows.push({ letters, indented, y: top + height / 2 + index * rowHeight });
      board.width = Math.max(board.width, taken + letters.width);
    });
    board.height += height + (rows.length - 1) * rowHeight;
    if (portrait) board.portraits.push({ portrait, y: Math.round((top + board.height) / 2) });
  }

  addLine({ words: title }, TITLE_HEIGHT, 2);
  for (const row of board.rows) row.y += TITLE_DROP;
  for (const line of lines) addLine(line, LINE_HEIGHT);
  board.height += PADDING;
  return board;
}

/** `unrolled` runs from 0 to 1 as the board opens out from its middle. */
export function drawSignboard(painter: Painter, board: Signboard, unrolled: number): void {
  const { width } = board;
  const height = Math.round(board.height * unrolled);
  const middle = Math.round(painter.width / 2);
  // It keeps out of the way of the hero, who starts halfway down an upright field.
  const down = painter.height > painter.width ? 0.73 : 0.48;
  const left = Math.round(middle - width / 2);
  const top = Math.min(Math.round(painter.height * down - height / 2), painter.height - MARGIN - height);
  // A miniature has no room for one.
  if (height < 2 || width > painter.width) return;
  painter.fill(painter.palette("--edge"), left + 2, top + 2, width, height);
  painter.fill(painter.palette("--ink"), left, top, width, height);
  painter.fill(painter.palette("--sky"), left + 1, top + 1, width - 2, height - 2);
  if (height < board.height) return;
  for (const { portrait, y } of board.portraits) painter.draw(portrait, left + 13, top + y);
  for (const { letters, indented, y } of board.rows) {
    painter.draw(letters, indented ? left + INDENT + letters.width / 2 : middle, top + y);
  }
}
