import { lerp, range } from "../../../../core/numbers.ts";
import { paintBall } from "../../../../platform/art/pieces.ts";
import { at, downwards, fill, sheer, slab, stroke } from "../../../../platform/art/shapes.ts";
import { easeOut } from "../../../../platform/drawing/easing.ts";
import type { Painter } from "../../../../platform/drawing/painter.ts";
import { type Paint, type Sprite, sprite, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import type { Missile } from "../../rules/carnival/design.ts";
import type { Strike } from "../../rules/carnival/state.ts";
import { FIELD } from "../../rules/tuning.ts";

const INK = "#2b1b45";
const MARK_HEIGHT = 150;
const SIGN_REACH = 18;
const DROP = "M0-19C6-9 14-3 14 6A14 13 0 0 1-14 6C-14-3-6-9 0-19Z";

const outlined =
  (...parts: [shape: string, colour: string][]): Paint =>
  (context) => {
    for (const [shape] of parts) stroke(context, shape, "#ffffff", 6);
    for (const [shape, colour] of parts) {
      fill(context, shape, colour);
      stroke(context, shape, INK, 2.2);
    }
  };

const PAINTS: Readonly<Record<Missile, Paint>> = {
  water: outlined([DROP, "#4cc3ff"], ["M-8 5Q-8 12-1 13Q-6 10-8 5Z", "#ffffff"]),
  pie: outlined(
    ["M-22-2H22L16-15H-16Z", "#d99a4e"],
    ["M-24-2H24Q26 10 14 9Q10 20 0 15Q-10 20-14 9Q-26 10-24-2Z", "#fffaf0"],
    ["M0 13a5 5 0 1 0 .01 0Z", "#f2304f"],
  ),
  pumpkin: outlined(
    ["M-3-12-1-22 6-21 3-12Z", "#4a8f5c"],
    ["M0-13C28-22 28 24 0 17C-28 24-28-22 0-13Z", "#ff8c24"],
    ["M0-13C11-8 11 12 0 17C-11 12-11-8 0-13Z", "#ffa650"],
  ),
  anchor: outlined([
    "M-3-14H-11V-9H-3V12Q-11 11-14 5L-9 3-21-4-22 10-18 8Q-12 19 0 23Q12 19 18 8L22 10 21-4 9 3 14 5Q11 11 3 12V-9H11V-14H3A6 6 0 1 0-3-14Z",
    "#8b93ab",
  ]),
  lightning: outlined(["M6-23-14 4H-2L-6 23 14-4H2Z", "#ffd92e"]),
  firework: outlined(
    ["M-7-14-14-23-3-18 0-24 3-18 14-23 7-14Z", "#ffd92e"],
    ["M-8-14H8V8H-8Z", "#f2304f"],
    ["M-12 8H12L0 23Z", "#7a4be0"],
  ),
};

const missiles = spriteFamily((missile: Missile) => sprite(56, 56, PAINTS[missile]));

const strikeColour = (missile: Missile): string => (missile === "water" ? "--power-freeze" : "--danger");

/** A stretch of ground to step off. Water is told from what hurts by its sign as well as its colour. */
const marks = spriteFamily((colour: string) =>
  spriteFamily((halfWidth: number) =>
    sprite(2 * halfWidth, MARK_HEIGHT, (context, palette) => {
      const [ink, floor] = [palette(colour), MARK_HEIGHT / 2];
      const wash = downwards(context, -floor, floor, sheer(context, ink, 0), sheer(context, ink, 0.6));
      fill(context, slab(0, 0, 2 * halfWidth, MARK_HEIGHT), wash);
      fill(context, slab(0, floor - 4, 2 * halfWidth, 8), ink);
      if (halfWidth < SIGN_REACH) return;
      at(context, 0, -22, 1, () => {
        const isWater = colour === strikeColour("water");
        const sign = isWater ? DROP : "M0-15 15 12H-15Z";
        stroke(context, sign, palette("--panel"), 6);
        fill(context, sign, ink);
        if (!isWater) stroke(context, "M0-5V2M0 7.5v.01", palette("--panel"), 3.4);
      });
    }),
  ),
);

/** `share` goes from 0 at the signal to 1 at the landing. */
export function drawMark(painter: Painter, { missile, x, halfWidth }: Strike, share: number): void {
  const alpha = share < 0.6 ? 0.75 : 1;
  const [left, right] = [Math.max(0, x - halfWidth), Math.min(FIELD.width, x + halfWidth)];
  painter.draw(
    marks(strikeColour(missile))(Math.ceil((right - left) / 2)),
    (left + right) / 2,
    FIELD.height - MARK_HEIGHT / 2,
    { alpha },
  );
}

export function drawMissile(painter: Painter, { missile, x, fromX, fromY }: Strike, share: number): void {
  // Lightning gathers under the sky, and comes down all at once.
  const y = missile === "lightning" ? lerp(fromY, 330, easeOut(share)) : lerp(fromY, FIELD.height - 24, share * share);
  painter.draw(missiles(missile), lerp(fromX, x, easeOut(share)), y);
}

export const BOLT = sprite(56, 400, (context) => {
  const zigzag = `M${range(9).map((bend) => `${bend % 8 === 0 ? 0 : bend % 2 ? 15 : -13} ${-194 + 48.5 * bend}`)}`;
  stroke(context, zigzag, "#e98a00", 12);
  stroke(context, zigzag, "#fff6a8", 6);
});

export const droplets = spriteFamily((colour: string) =>
  sprite(14, 14, (context) => paintBall(context, colour, INK, 6)),
);

/** Every missile, with its splash, and its mark where no wall cuts that short. */
export const strikeSprites = (halfWidth: number): Sprite[] =>
  (Object.keys(PAINTS) as Missile[]).flatMap((missile) => [
    missiles(missile),
    marks(strikeColour(missile))(halfWidth),
    droplets(SPLASHES[missile]),
  ]);

/** What flies up where each missile lands. */
export const SPLASHES: Readonly<Record<Missile, string>> = {
  water: "#4cc3ff",
  pie: "#fffaf0",
  pumpkin: "#ff8c24",
  anchor: "#8b93ab",
  lightning: "#ffd92e",
  firework: "#f2304f",
};
