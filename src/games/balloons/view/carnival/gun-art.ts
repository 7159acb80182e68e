import { range } from "../../../../core/numbers.ts";
import { paintBall } from "../../../../platform/art/pieces.ts";
import { disc, downwards, fill, sheer, stroke } from "../../../../platform/art/shapes.ts";
import { TURN } from "../../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../../platform/drawing/painter.ts";
import { type Sprite, sprite, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import type { Bullet } from "../../rules/carnival/state.ts";
import type { Upgrade } from "../../rules/carnival/tuning.ts";
import { FIELD } from "../../rules/tuning.ts";
import { band } from "../layout.ts";
import { POWER_ICONS, tileSprite } from "../power-art.ts";

/** Outlines on a 24 by 24 grid, each with the power-up whose colour it takes. */
const UPGRADE_LOOKS: Readonly<Record<Upgrade, readonly [icon: string, colour: string]>> = {
  quick: [POWER_ICONS.rapid, "--power-rapid"],
  twin: ["M7.5 20V5M4 8.5 7.5 4 11 8.5M16.5 20V5M13 8.5 16.5 4 20 8.5", "--power-shield"],
  fan: [POWER_ICONS.tri, "--power-tri"],
  pierce: ["M12 22V2.5M8.5 6 12 2l3.5 4M8 9.5a5.5 5.5 0 0 0 0 8M16 9.5a5.5 5.5 0 0 1 0 8", "--power-laser"],
  big: ["M12 3.5a8.5 8.5 0 1 0 .01 0M12 3.5q-7 8.5 0 17M12 3.5q7 8.5 0 17", "--power-life"],
  homing: ["M4.5 4v8.5a7.5 7.5 0 0 0 15 0V4h-5v8.5a2.5 2.5 0 0 1-5 0V4ZM4.5 8h5M14.5 8h5", "--power-life"],
  ricochet: ["M4 3.5h16M5 20 11 7l7.5 12M14 18.5l5 1.5.5-5", "--power-tri"],
  shrapnel: [
    "M12 9.5a2.5 2.5 0 1 0 .01 0M6.5 12h-4M5 9l-3 3 3 3M17.5 12h4M19 9l3 3-3 3M12 3.5v2M12 18.5v2",
    "--power-laser",
  ],
  frost: [POWER_ICONS.freeze, "--power-freeze"],
  rocket: [
    "M12 3v4.5M12 16.5V21M3 12h4.5M16.5 12H21M5.5 5.5l3 3M15.5 15.5l3 3M18.5 5.5l-3 3M8.5 15.5l-3 3M12 12v.01",
    "--power-rapid",
  ],
  sidekick: ["M3 12q5 2 9 0a4.2 4.2 0 1 1 6.5-5L22 8.5 18 10.5q4 9.5-6 9.5-8 0-9-8ZM15 7.5v.01", "--power-double"],
  net: ["M3 7h18M3 4v16M21 4v16M3 7l10 10M11 7l10 10M13 7 3 17M21 7 11 17", "--power-shield"],
};

export const badges = spriteFamily((upgrade: Upgrade) => tileSprite(...UPGRADE_LOOKS[upgrade]));

const HEADINGS = 48;
const TRAIL_LENGTH = 24;
const SHOT_COLOURS: Readonly<Record<Bullet["look"], string>> = {
  pellet: "--fair-cannon",
  shard: "--power-laser",
  rocket: "--power-rapid",
};

/** By look, then by radius, then by heading, clockwise from straight up. */
const shots = spriteFamily((look: Bullet["look"]) =>
  spriteFamily((radius: number) =>
    spriteFamily((heading: number) => {
      const [angle, size] = [(heading * TURN) / HEADINGS, look === "rocket" ? radius + 3 : radius];
      const [across, down] = [Math.sin, Math.cos].map(
        (share) => 2 * (size + 1 + TRAIL_LENGTH * Math.abs(share(angle))),
      );
      return sprite(across, down, (context, palette) => {
        const [colour, tail] = [palette(SHOT_COLOURS[look]), TRAIL_LENGTH + size];
        context.save();
        context.rotate(angle);
        fill(context, `M${-size} 0H${size}L0 ${tail}Z`, downwards(context, 0, tail, colour, sheer(context, colour, 0)));
        context.restore();
        paintBall(context, colour, palette("--fair-cannon-rim"), size + 0.5);
      });
    }),
  ),
);

/** Every look at every heading, since a shot that homes or bounces passes through many in a second. */
export const shotSprites = (radius: number): Sprite[] =>
  (Object.keys(SHOT_COLOURS) as Bullet["look"][]).flatMap((look) =>
    range(HEADINGS + 1).map((heading) => shots(look)(radius)(heading - HEADINGS / 2)),
  );

export function drawShot(
  painter: Painter,
  { look, radius, x, y, lastX, lastY }: Bullet,
  atX: number,
  atY: number,
): void {
  const heading = Math.round((Math.atan2(x - lastX, lastY - y) * HEADINGS) / TURN);
  painter.draw(shots(look)(radius)(heading), atX, atY);
}

/** By the way that it faces. */
export const ducks = spriteFamily(
  (facing: number): Sprite =>
    sprite(50, 44, (context, palette) => {
      context.scale(facing, 1);
      const parts = [
        ["M14-12 24-8 14-4Z", "#ff8c24"],
        ["M-21-3Q-10 3-2 0A11 11 0 1 1 13-1Q24 19 0 19T-21-3Z", "#ffd92e"],
        ["M-9 6Q-2 16 8 7", "#f5bd13"],
      ];
      for (const [shape, colour] of parts) {
        fill(context, shape, colour);
        stroke(context, shape, palette("--fair-outline"), 1.8);
      }
      fill(context, disc(8, -11, 2), palette("--fair-outline"));
    }),
);

export const NET = band(0, FIELD.height - 28, FIELD.height, (context, palette) => {
  const [top, colour] = [FIELD.height - 24, palette("--fair-cannon")];
  const mesh = range(FIELD.width / 16 + 2).map((knot) => `M${16 * knot - 24} ${top}l24 24m0-24l-24 24`);
  stroke(context, mesh.join(""), colour, 1.2);
  stroke(context, `M0 ${top}H${FIELD.width}`, colour, 3.5);
});
