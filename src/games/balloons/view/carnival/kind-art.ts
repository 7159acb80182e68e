import { range } from "../../../../core/numbers.ts";
import { paintGloss, pieceColour, pieceRim } from "../../../../platform/art/pieces.ts";
import { arc, at, disc, fill, slab, stroke } from "../../../../platform/art/shapes.ts";
import { TURN } from "../../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../../platform/drawing/painter.ts";
import {
  type Context,
  type Paint,
  type Palette,
  type Sprite,
  sprite,
  spriteFamily,
} from "../../../../platform/drawing/sprite.ts";
import { BUNCH } from "../../rules/carnival/flights.ts";
import type { Balloon } from "../../rules/carnival/state.ts";
import type { Kind } from "../../rules/carnival/tuning.ts";
import { alarms, bodyOf, colourOf, drawBalloon, ice } from "../balloon-art.ts";

// Each kind is known by its outline alone. Colour only helps.

type Special = Exclude<Kind, "plain" | "tied" | "weakPoint">;

/** The piece whose colours each kind takes. */
export const PIECES: Readonly<Record<Special | "weakPoint", number>> = {
  splitter: 7,
  half: 7,
  quarter: 7,
  armour: 8,
  knot: 5,
  gas: 3,
  bomber: 2,
  golden: 1,
  weakPoint: 0,
};

export const pieceOf = (balloon: Balloon): number =>
  balloon.kind === "plain" || balloon.kind === "tied" ? colourOf(balloon) : PIECES[balloon.kind];

/** A star whose tips lie on a circle, the first at the top. */
export function starPath(tips: number, outer: number, inner: number): string {
  const corners = range(2 * tips).map((corner) => {
    const [angle, reach] = [(corner * TURN) / (2 * tips), corner % 2 ? inner : outer];
    return `${reach * Math.sin(angle)} ${-reach * Math.cos(angle)}`;
  });
  return `M${corners}Z`;
}

function paintSkin(context: Context, palette: Palette, kind: Special, outline: string | Path2D, radius: number): void {
  const body = new Path2D(outline);
  fill(context, body, pieceColour(palette, PIECES[kind]));
  paintGloss(context, body, radius);
  stroke(context, body, pieceRim(palette, PIECES[kind]), 2);
}

function paintSeams(context: Context, palette: Palette, seams: string): void {
  context.setLineDash([3, 5]);
  stroke(context, seams, palette(`--piece-${PIECES.splitter}-shape`), 2);
}

const CRACKS = ["", "M-2-19 3-9-3-3 2 4M20 4 11 7 9 14", "M-2-19 3-9-3-3 2 4-4 12 0 20M20 4 11 7 9 14M-20-4-11 0-13 9"];

/** `look` is the hits that armour has taken, or the way that a bomber faces. */
const PAINTS: Readonly<Record<Special, (look: number) => [width: number, height: number, paint: Paint]>> = {
  splitter: () => [
    82,
    82,
    (context, palette) => {
      paintSkin(
        context,
        palette,
        "splitter",
        "M0-29A20.6 20.6 0 1 1 29 0A20.6 20.6 0 1 1 0 29A20.6 20.6 0 1 1-29 0A20.6 20.6 0 1 1 0-29Z",
        38,
      );
      paintSeams(context, palette, "M0-26V27M-26 0H27");
    },
  ],
  half: () => [
    64,
    44,
    (context, palette) => {
      paintSkin(context, palette, "half", "M0-13A18 18 0 1 1 0 13A18 18 0 1 1 0-13Z", 24);
      paintSeams(context, palette, "M0-10V12");
    },
  ],
  quarter: () => [34, 34, (context, palette) => paintSkin(context, palette, "quarter", disc(0, 0, 15), 15)],
  armour: (hits) => [
    60,
    66,
    (context, palette) => {
      const rim = pieceRim(palette, PIECES.armour);
      // A horned helmet, which loses a horn with each hit.
      for (const side of [-1, 1].slice(hits)) {
        const horn = `M${15 * side}-6Q${31 * side}-10 ${25 * side}-30Q${21 * side}-18 ${11 * side}-17Z`;
        fill(context, horn, "#fff3d6");
        stroke(context, horn, rim, 1.8);
      }
      paintSkin(context, palette, "armour", "M-21-2A21 20 0 0 1 21-2V12L8 23H-8L-21 12Z", 22);
      fill(context, slab(0, 0, 30, 7, 3.5), "#1d1a3a");
      fill(context, slab(0, 8, 6, 18, 3), "#1d1a3a");
      for (const x of [-14, 14]) fill(context, disc(x, 10, 1.8), "#ffffffc0");
      stroke(context, CRACKS[hits], "#ff8496", 2.4);
    },
  ],
  knot: () => [
    46,
    40,
    (context, palette) => {
      paintSkin(
        context,
        palette,
        "knot",
        "M-2 2-11 18-4 15 0 6 4 15 11 18 2 2ZM0 0Q-20-20-20 0T0 0Q20-20 20 0T0 0Z",
        16,
      );
      paintSkin(context, palette, "knot", disc(0, 0, 6.5), 7);
    },
  ],
  gas: () => [
    56,
    56,
    (context, palette) => {
      paintSkin(context, palette, "gas", starPath(12, 26, 18), 22);
      fill(
        context,
        "M1-12C3-5 9-3 9 4A9 8 0 0 1-9 4C-9 0-6-2-5-6-3-3-1-5 1-12Z",
        palette(`--piece-${PIECES.gas}-shape`),
      );
      fill(context, "M0 0Q5 5 3 8H-3Q-5 5 0 0Z", "#fff6a8");
    },
  ],
  bomber: (facing) => [
    88,
    68,
    (context, palette) => {
      at(context, 0, 0, 1, () => {
        context.scale(facing, 1);
        paintSkin(context, palette, "bomber", "M-22-4-35-22H-42L-37-2-42 18H-35Z", 60);
      });
      stroke(context, "M-8 14-6 24M10 14 8 24", pieceRim(palette, PIECES.bomber), 2);
      fill(context, slab(1, 27, 24, 11, 5), pieceColour(palette, 6));
      stroke(context, slab(1, 27, 24, 11, 5), pieceRim(palette, PIECES.bomber), 2);
      paintSkin(context, palette, "bomber", disc(3 * facing, -2, 35, 20), 27);
      fill(context, `M${4 * facing}-14c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14Z`, "#ffffff");
    },
  ],
  golden: () => [
    62,
    62,
    (context, palette) => {
      paintSkin(context, palette, "golden", starPath(5, 29, 16), 21);
      stroke(context, starPath(5, 15, 8), "#ffffffd0", 2);
    },
  ],
};

export const specials = spriteFamily((kind: Special) => spriteFamily((look: number) => sprite(...PAINTS[kind](look))));

const HEALTH_STEPS = 16;
const SHUT = -1;

/** A target with what is left of its health around it, or an iron shutter. */
const targets = spriteFamily((radius: number) =>
  spriteFamily((steps: number) =>
    sprite(2 * radius + 12, 2 * radius + 12, (context, palette) => {
      fill(context, disc(0, 0, radius + 5), palette("--fair-outline"));
      stroke(context, disc(0, 0, radius + 5), "#ffffff", 1.5);
      if (steps === SHUT) {
        fill(context, disc(0, 0, radius), "#8b93ab");
        stroke(context, `M${2 - radius} 0H${radius - 2}M-8-4V4M0-4V4M8-4V4`, palette("--fair-outline"), 3);
      } else {
        stroke(context, arc(0, 0, radius + 1, 0, steps / HEALTH_STEPS), "#ffd23f", 4.5, "butt");
        for (const ring of range(3))
          fill(context, disc(0, 0, (radius - 3) * (1 - ring * 0.33)), ring === 1 ? "#ffffff" : "#f2304f");
      }
      paintGloss(context, disc(0, 0, radius - 3), radius - 3);
    }),
  ),
);

/** From a tied balloon to its knot. It is centred on the balloon. */
const ties = new Map(
  BUNCH.map(([x, y]) => [
    x,
    sprite(2 * Math.abs(x) + 4, -2 * y, (context, palette) =>
      stroke(context, `M0 20Q0 ${-y * 0.7} ${-x} ${-y}`, palette("--fair-string"), 1.4),
    ),
  ]),
);

export function pictureOf(balloon: Balloon, isShut = false): Sprite {
  const { kind, health, fullHealth, radius, speedX } = balloon;
  if (kind === "plain" || kind === "tied") return bodyOf(balloon);
  if (kind === "weakPoint") return targets(radius)(isShut ? SHUT : Math.ceil((HEALTH_STEPS * health) / fullHealth));
  if (kind === "bomber") return specials(kind)(Math.sign(speedX));
  return specials(kind)(kind === "armour" ? fullHealth - Math.max(1, health) : 0);
}

/** Every look of each special balloon, and of a boss's weak points of these sizes. */
export const kindSprites = (armourHealth: number, weakPointRadii: readonly number[]): Sprite[] => [
  ...(Object.keys(PAINTS) as Special[]).map((kind) => specials(kind)(kind === "bomber" ? 1 : 0)),
  specials("bomber")(-1),
  ...range(armourHealth).map(specials("armour")),
  ...ties.values(),
  ...weakPointRadii.flatMap((radius) => [SHUT, ...range(HEALTH_STEPS + 1)].map(targets(radius))),
];

export function drawTie(painter: Painter, { laneX }: Balloon, x: number, y: number): void {
  painter.draw(ties.get(laneX) as Sprite, x, y);
}

export function drawKind(painter: Painter, balloon: Balloon, x: number, y: number, isShut: boolean): void {
  const isChilled = (balloon.carrier ?? balloon).chillTicks > 0;
  if (balloon.kind === "plain") {
    drawBalloon(painter, balloon, x, y, isChilled);
    return;
  }
  painter.draw(pictureOf(balloon, isShut), x, y);
  // Ice would hide a target's health.
  if (isChilled && balloon.kind !== "weakPoint") painter.draw(ice(balloon.radius), x, y);
  if (balloon.inDanger) painter.draw(alarms(balloon.radius), x, y);
}
