import { withCommas } from "../../../core/text.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import type { Enemy } from "../rules/state.ts";
import { PORTRAITS } from "./enemy-art.ts";
import { lettering } from "./lettering.ts";

export const INTRODUCTIONS: Readonly<Record<Enemy, string>> = {
  pterodactyl: "Pterodactyls cut fences",
  crawler: "Crawlers patrol edges",
  fuse: "Stalling lights a fuse",
  mole: "Fence the mole in",
};

interface Line {
  words: Sprite;
  portrait?: Sprite;
}

/** A signboard on the field. */
export interface Notice {
  title: Sprite;
  lines: Line[];
}

const WIDTH = 162;
const TITLE_HEIGHT = 22;
const LINE_HEIGHT = 14;

export function levelNotice(level: number, newEnemies: readonly Enemy[], remark: string): Notice {
  const introductions = newEnemies.map((enemy) => ({
    words: lettering(INTRODUCTIONS[enemy], { flush: true }),
    portrait: PORTRAITS[enemy],
  }));
  return { title: lettering(`Level ${level}`, { size: 2 }), lines: [{ words: lettering(remark) }, ...introductions] };
}

export const clearNotice = (points: number): Notice => ({
  title: lettering("Level clear!", { size: 2 }),
  lines: [{ words: lettering(`Bonus ${withCommas(points)}`) }],
});

/** `unrolled` runs from 0 to 1 as the board opens out from its middle. */
export function drawNotice(painter: Painter, { title, lines }: Notice, unrolled: number): void {
  const fullHeight = TITLE_HEIGHT + lines.length * LINE_HEIGHT + 4;
  const height = Math.round(fullHeight * unrolled);
  const middle = Math.round(painter.width / 2);
  // It keeps out of the way of the hero, who starts halfway down an upright field.
  const down = painter.height > painter.width ? 0.73 : 0.48;
  const [left, top] = [middle - WIDTH / 2, Math.round(painter.height * down - height / 2)];
  if (height < 2) return;
  painter.fill(painter.palette("--edge"), left + 2, top + 2, WIDTH, height);
  painter.fill(painter.palette("--ink"), left, top, WIDTH, height);
  painter.fill(painter.palette("--sky"), left + 1, top + 1, WIDTH - 2, height - 2);
  if (height < fullHeight) return;
  painter.draw(title, middle, top + 13);
  lines.forEach(({ words, portrait }, index) => {
    const y = top + TITLE_HEIGHT + (index + 0.5) * LINE_HEIGHT;
    if (portrait) painter.draw(portrait, left + 13, y);
    painter.draw(words, portrait ? left + 24 + words.width / 2 : middle, y);
  });
}
