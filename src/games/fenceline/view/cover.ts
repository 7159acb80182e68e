import { block } from "../../../platform/art/shapes.ts";
import type { Game } from "../../../platform/game.ts";
import { RIGHT } from "../rules/grid.ts";
import { paintSky } from "./backdrop.ts";
import { CRAWLER, PTERODACTYL } from "./enemy-art.ts";
import { drawRail } from "./fence.ts";
import { HERO } from "./hero-art.ts";
import { stamp } from "./pixels.ts";
import { GROWTH, LAND_TEXTURE, SLOW_LAND_TEXTURE } from "./scenery-art.ts";

const [WIDTH, HEIGHT] = [96, 60];

const landscape = block(WIDTH, HEIGHT, (context, palette) => {
  paintSky(context, palette, WIDTH, HEIGHT);
  context.fillStyle = palette("--edge");
  context.fillRect(0, 0, 21, HEIGHT);
  context.fillRect(0, 45, WIDTH, HEIGHT);
  context.fillStyle = LAND_TEXTURE(context, palette);
  context.fillRect(0, 0, 20, HEIGHT);
  context.fillRect(0, 46, 56, HEIGHT);
  context.fillStyle = SLOW_LAND_TEXTURE(context, palette);
  context.fillRect(56, 46, WIDTH, HEIGHT);
  stamp(context, palette, GROWTH[0], 5, 8);
  stamp(context, palette, GROWTH[4], 7, 32);
  stamp(context, palette, GROWTH[1], 10, 51);
  stamp(context, palette, GROWTH[2], 36, 49);
});

export const cover: Game["cover"] = {
  width: WIDTH,
  height: HEIGHT,
  pixelArt: true,
  draw(painter) {
    painter.draw(landscape, WIDTH / 2, HEIGHT / 2);
    for (const x of [21, 29, 37]) drawRail(painter, painter.palette("--ink"), { x, y: 30 }, { x: x + 8, y: 30 }, false);
    painter.draw(HERO[RIGHT][1], 50, 29);
    painter.draw(PTERODACTYL.left[0], 76, 28);
    painter.draw(CRAWLER[0], 78, 46);
  },
};
