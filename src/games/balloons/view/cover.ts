import { labelSprite } from "../../../platform/art/label.ts";
import { drawCutout } from "../../../platform/drawing/cutout.ts";
import { shifted } from "../../../platform/drawing/shifted.ts";
import type { Game } from "../../../platform/game.ts";
import { FIELD } from "../rules/tuning.ts";
import { drawBalloon } from "./balloon-art.ts";
import { buildBooth } from "./booth.ts";
import { popRays, shred } from "./burst-art.ts";
import { drawBullet, drawCannon } from "./cannon-art.ts";
import { FAIR } from "./fairground.ts";
import { band } from "./layout.ts";
import { drawGift } from "./power-art.ts";

const SIZE = { width: FIELD.width, height: 300 };
const [ABOVE, BELOW] = [20, 18];
/** As x, y and radius. */
const BALLOONS = [
  [62, 96, 30],
  [332, 78, 30],
  [140, 62, 22],
  [424, 150, 30],
  [150, 168, 22],
  [402, 54, 15],
];
/** The cover shows the field from here down, with the awning lowered to meet it. */
const TOP = FIELD.height + BELOW - SIZE.height;
const SCENERY = band(1, TOP - 1, FIELD.height + 1, (context, palette) => FAIR.paint(context, palette, TOP));
const POP = { x: 240, y: 88 };

export const cover: Game["cover"] = {
  ...SIZE,
  draw(painter) {
    const booth = buildBooth({ ...SIZE, side: 0, above: ABOVE, below: BELOW, wide: false }, FAIR);
    const low = shifted(painter, 0, -TOP);
    drawCutout(low, SCENERY);
    drawCutout(low, booth.counter);
    drawCutout(shifted(painter, 0, ABOVE), booth.awning);

    for (const [id, [x, y, radius]] of BALLOONS.entries()) {
      drawBalloon(painter, { id, radius, swayPhase: (id * 0.37) % 1, inDanger: false }, x, y, false);
    }
    drawGift(painter, "tri", 334, 222);
    painter.draw(popRays(22), POP.x, POP.y);
    for (let angle = 0.4; angle < 6.5; angle += 0.9) {
      painter.draw(shred(7, 3 * angle), POP.x + 44 * Math.cos(angle), POP.y + 44 * Math.sin(angle));
    }
    painter.draw(labelSprite("+10", 24), POP.x, POP.y);
    drawBullet(painter, "plain", 0, POP.x, 160);
    drawCannon(low, { ammunition: "plain", tri: false, double: false, recoil: 0 }, POP.x, FIELD.height - 32);
  },
};
