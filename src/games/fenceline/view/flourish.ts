import { clamp, range } from "../../../core/numbers.ts";
import type { Effects } from "../../../platform/art/effects.ts";
import { fittedX } from "../../../platform/art/label.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Event } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { MOLE, PTERODACTYL, SPITTER, WASP } from "./enemy-art.ts";
import { CRATES } from "./expedition-art.ts";
import { LOOSE_HAT } from "./hero-art.ts";
import { type Layout, METER_HEIGHT, placeOfCell } from "./layout.ts";
import { lettering, sizeThatFits } from "./lettering.ts";
import { pixelSprite } from "./pixels.ts";

const SPLINTER = pixelSprite("ee ee");
const CRUMB = pixelSprite("jj jj");
const SPARKLES = [..."yhep"].map((ink) => pixelSprite(".*. *** .*.".replaceAll("*", ink)));

const CAUGHT = { pterodactyl: PTERODACTYL.right[0], wasp: WASP.right[0], spitter: SPITTER[0] };

export const FLOURISH_SPRITES = [SPLINTER, CRUMB, ...SPARKLES, LOOSE_HAT];

const MOST_SPLINTERS = 40;
const EMBER_STRIDE = 7;
const FIREWORKS = 7;
const POINTS_STEPS = 60;

/** The particles and floating points of an event. None is scaled or turned, so that its pixels stay square. */
export function flourish(effects: Effects, layout: Layout, event: Event, calm: boolean): void {
  const at = (cell: number): Point => placeOfCell(layout, cell);

  function floatPoints(words: string, { x, y }: Point, size: number, ink = "--ink"): void {
    const sprite = lettering(words, { size: sizeThatFits(words, size, layout.width), ink });
    const place = { x: fittedX(sprite, x, layout.width), y: clamp(y, METER_HEIGHT + 30, layout.height - 20) };
    effects.add({ sprite, ...place, steps: POINTS_STEPS, speedY: calm ? 0 : -0.25 });
  }

  switch (event.type) {
    case "claimed": {
      const { fence, points, slow, cells } = event;
      const words = text.floatingPoints[slow ? "slowClaim" : "claim"]({ points });
      if (points > 0)
        floatPoints(words, at(fence[fence.length >> 1]), cells > 300 ? 2 : 1, slow ? "--slow-fence" : "--ink");
      effects.burst({ sprite: SPARKLES[0], ...at(fence[fence.length - 1]), count: 6, speed: 0.9, steps: 18 });
      break;
    }
    case "gnawed":
      effects.burst({ sprite: CRUMB, ...at(event.cell), count: 3, speed: 0.6, gravity: 0.04, steps: 16 });
      break;
    case "moleCaught":
      floatPoints(text.floatingPoints.mole({ points: event.points }), at(event.cell), 1);
      if (!calm) effects.add({ sprite: MOLE[0], ...at(event.cell), speedY: -2.2, gravity: 0.09, steps: 50 });
      break;
    case "caught":
      floatPoints(text.floatingPoints.caught({ points: event.points }), at(event.cell), 1);
      if (!calm) effects.add({ sprite: CAUGHT[event.foe], ...at(event.cell), speedY: -2.2, gravity: 0.09, steps: 50 });
      break;
    case "crateOpened":
      floatPoints(text.expedition.powers[event.power](), at(event.cell), 2);
      effects.burst({ sprite: SPARKLES[1], ...at(event.cell), count: 12, speed: 1.2, steps: 24 });
      if (!calm)
        effects.add({ sprite: CRATES[event.power], ...at(event.cell), speedY: -2.4, gravity: 0.07, steps: 40 });
      break;
    case "parted":
      floatPoints(text.floatingPoints.parted({ factor: event.multiplier }), { x: layout.width / 2, y: 0 }, 2);
      break;
    case "bossCrashed":
      effects.burst({ sprite: SPARKLES[0], ...at(event.cell), count: 14, speed: 1.4, steps: 26 });
      break;
    case "scorched":
      for (const cell of event.cells.filter((_, index) => index % EMBER_STRIDE === 0)) {
        effects.add({ sprite: SPARKLES[2], ...at(cell), speedY: calm ? 0 : -0.2 - 0.3 * Math.random(), steps: 36 });
      }
      break;
    case "hit": {
      const stride = Math.ceil(event.fence.length / MOST_SPLINTERS);
      event.fence.forEach((cell, index) => {
        if (index % stride > 0) return;
        const scatter = calm
          ? {}
          : { speedX: (Math.random() - 0.5) * 0.4, speedY: -Math.random() * 0.4, gravity: 0.03 };
        effects.add({ sprite: SPLINTER, ...at(cell), ...scatter, steps: 32 });
      });
      effects.burst({ sprite: SPARKLES[2], ...at(event.cell), count: 8, speed: 1.1, steps: 20 });
      if (!calm)
        effects.add({ sprite: LOOSE_HAT, ...at(event.cell), speedX: 0.3, speedY: -1.8, gravity: 0.09, steps: 36 });
      break;
    }
    case "cleared":
      for (const index of range(FIREWORKS)) {
        const place = {
          x: layout.width * (0.15 + 0.7 * Math.random()),
          y: layout.height * (0.2 + 0.6 * Math.random()),
        };
        const sprite = SPARKLES[index % SPARKLES.length];
        effects.burst({ sprite, ...place, count: 16, speed: 1.1, gravity: 0.02, steps: 42, delay: 24 + index * 14 });
      }
      break;
  }
}
