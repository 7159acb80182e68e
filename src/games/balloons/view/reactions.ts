import type { Effects } from "../../../platform/art/effects.ts";
import { fittedX } from "../../../platform/art/label.ts";
import { enlarged } from "../../../platform/art/shapes.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import { type Sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { numberText } from "../../../platform/text/language.ts";
import type { Balloon, EscapeCost, Gift } from "../rules/state.ts";
import { FIELD } from "../rules/tuning.ts";
import { text } from "../text/en.ts";
import { looseString } from "./balloon-art.ts";
import { popRays, RAY_STEPS, shred } from "./burst-art.ts";
import { labelFamily } from "./labels.ts";
import { sparks } from "./power-art.ts";

const pointsLabels = labelFamily(22);
const bonusLabels = labelFamily(30, "--fair-bonus");
const shieldLabels = labelFamily(27);
const dangerLabels = labelFamily(30, "--danger");

export const flames = spriteFamily((colour: string) => enlarged(sparks(colour), 2.2));
const BLAST_RINGS = [
  { colour: "--fair-brass", speed: 26 },
  { colour: "--power-rapid", speed: 15 },
];

/** Floats a label, kept clear of the walls and the awning. */
function say(effects: Effects, label: Sprite, { x, y }: Point): void {
  effects.float(label, { x: fittedX(label, x, FIELD.width), y: Math.max(y, 64) }, 30);
}

export function sparkle(effects: Effects, colour: string, { x, y }: Point, count: number): void {
  effects.burst({ sprite: sparks(colour), x, y, count, speed: 3.4, gravity: 0.06, steps: 30 });
}

type Round = Pick<Balloon, "x" | "y" | "radius">;

/** `piece` gives its scraps their colour. */
export function showPop(effects: Effects, { x, y, radius }: Round, piece: number, calm: boolean): void {
  effects.add({ sprite: (age) => popRays(radius, calm ? 1 : age), x, y, steps: RAY_STEPS });
  const [count, speed] = [3 + Math.round(radius / 6), 2.6 + radius / 12];
  const tumbling = (_: number, rotation: number): Sprite => shred(piece, rotation);
  effects.burst({ sprite: tumbling, x, y, count, speed, gravity: 0.16, spin: 0.35, steps: 30 });
}

export const dropString = (effects: Effects, { x, y, radius }: Round): void =>
  effects.add({ sprite: looseString, x, y: y + radius + 24, speedY: 1, gravity: 0.14, steps: 26 });

export const pointsLabel = (points: number, isBonus: boolean): Sprite =>
  (isBonus ? bonusLabels : pointsLabels)(`+${numberText(points)}`);

export const showPoints = (effects: Effects, at: Point, points: number, isBonus: boolean): void =>
  say(effects, pointsLabel(points, isBonus), at);

const costLabel = (cost: "shield" | "life"): Sprite =>
  cost === "shield" ? shieldLabels(text.canvas.blocked()) : dangerLabels(text.canvas.lifeLost());

/** What every mode shows of a sparkle or a lost life. */
export const reactionSprites = (): Sprite[] => [sparks("--fair-spark"), sparks("--danger"), costLabel("life")];

/** Marks a life that was lost, or saved, at a place on the ground. */
export function showCost(effects: Effects, x: number, cost: "shield" | "life"): void {
  sparkle(effects, cost === "shield" ? "--power-shield" : "--danger", { x, y: FIELD.height - 8 }, 12);
  say(effects, costLabel(cost), { x, y: FIELD.height - 92 });
}

export function showEscape(effects: Effects, balloon: Round, picture: Sprite, cost: EscapeCost, calm: boolean): void {
  const { x, y, radius } = balloon;
  const body = { sprite: picture, x, y, steps: 26 };
  // A shield bounces the balloon away. Otherwise it sinks into the ground as its air goes.
  const speedY = cost === "shield" ? -5 : radius / body.steps;
  effects.add(calm ? body : { ...body, speedY, size: (age) => 1 - 0.8 * age });
  if (cost !== "nothing") showCost(effects, x, cost);
}

export function showCatch(effects: Effects, gift: Gift): void {
  const { x, y, power } = gift;
  sparkle(effects, `--power-${power}`, gift, 12);
  if (power !== "bomb") return;
  for (const { colour, speed } of BLAST_RINGS)
    effects.burst({ sprite: flames(colour), x, y, count: 30, speed, steps: 34 });
}
