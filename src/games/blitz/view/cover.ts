import { cutOut, drawCutout } from "../../../platform/drawing/cutout.ts";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import type { Game } from "../../../platform/game.ts";
import { boardFromRows } from "../rules/board.ts";
import { RAINBOW } from "../rules/landing.ts";
import { ammoSprites, trailSprites } from "./bubbles.ts";
import { atRest, drawCluster, LONG_AGO } from "./cluster.ts";
import { drawBarrel, RADIANS_PER_AIM } from "./launcher.ts";
import { paintGround, paintSky } from "./scenery.ts";

const WIDTH = 20;
const HEIGHT = 12.5;
const SHOOTER = { x: 5.6, y: 10.1 };
const AIM = 500;
const RED = 0;

const board = boardFromRows(["2211340021", "241330021", "44-----021"], 3);

const backdrop = cutOut(-0.5, -0.5, WIDTH + 1, HEIGHT + 1, (context, palette) => {
  const vista = { left: 0, top: 0, right: WIDTH, bottom: HEIGHT, groundY: SHOOTER.y + 0.7 };
  paintSky(context, palette, vista, "hills");
  paintGround(context, palette, vista, "hills");
});

/** A shot on its way to a match, for the home screen. */
export const cover: Game["cover"] = {
  width: WIDTH,
  height: HEIGHT,
  draw(painter) {
    drawCutout(painter, backdrop);
    drawCluster(painter, board, false, atRest(), 0);
    const angle = AIM * RADIANS_PER_AIM;
    const drawInFlight = (picture: Sprite, distance: number): void =>
      painter.draw(picture, SHOOTER.x + Math.sin(angle) * distance, SHOOTER.y - Math.cos(angle) * distance);
    for (const [index, puff] of trailSprites[RED].entries()) drawInFlight(puff, 5.7 - index * 0.8);
    drawInFlight(ammoSprites[RED], 7);
    drawBarrel(painter, SHOOTER, { aim: AIM, firedAt: LONG_AGO, swappedAt: LONG_AGO }, 0);
    painter.draw(ammoSprites[RAINBOW], SHOOTER.x, SHOOTER.y);
  },
};
