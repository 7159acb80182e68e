import type { Effects } from "../../../platform/art/effects.ts";
import { fittedX } from "../../../platform/art/label.ts";
import { enlarged } from "../../../platform/art/shapes.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import { type Sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { numberText } from "../../../platform/text/language.ts";
import { type Balloon, type EscapeCost, type Gift, isActive, type State } from "../rules/state.ts";
import { FIELD } from "../rules/tuning.ts";
import { text } from "../text/en.ts";
import { bodyOf, colourOf, looseString } from "./balloon-art.ts";
import { popRays, RAY_STEPS, shred } from "./burst-art.ts";
import { labelFamily } from "./labels.ts";
import { sparks } from "./power-art.ts";

const pointsLabels = labelFamily(22);
const bonusLabels = labelFamily(30, "--fair-bonus");
const shieldLabels = labelFamily(27);
const dangerLabels = labelFamily(30, "--danger");

const flames = spriteFamily((colour: string) => enlarged(sparks(colour), 2.2));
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

export function showPop(effects: Effects, state: State, balloon: Balloon, worth: number, calm: boolean): void {
  const { x, y, radius } = balloon;
  effects.add({ sprite: (age) => popRays(radius, calm ? 1 : age), x, y, steps: RAY_STEPS });
  const [count, speed] = [3 + Math.round(radius / 6), 2.6 + radius / 12];
  const tumbling = (_: number, rotation: number): Sprite => shred(colourOf(balloon), rotation);
  effects.burst({ sprite: tumbling, x, y, count, speed, gravity: 0.16, spin: 0.35, steps: 30 });
  if (!calm) effects.add({ sprite: looseString, x, y: y + radius + 24, speedY: 1, gravity: 0.14, steps: 26 });
  const labels = isActive(state, "double") ? bonusLabels : pointsLabels;
  say(effects, labels(`+${numberText(worth)}`), balloon);
}

export function showEscape(effects: Effects, balloon: Balloon, cost: EscapeCost, calm: boolean): void {
  const { x, y, radius } = balloon;
  const body = { sprite: bodyOf(balloon), x, y, steps: 26 };
  const above = { x, y: y - 70 };
  // A shield bounces the balloon away. Otherwise it sinks into the ground as its air goes.
  const speedY = cost === "shield" ? -5 : radius / body.steps;
  effects.add(calm ? body : { ...body, speedY, size: (age) => 1 - 0.8 * age });
  if (cost === "nothing") return;
  sparkle(effects, cost === "shield" ? "--power-shield" : "--danger", { x, y: FIELD.height - 8 }, 12);
  say(effects, cost === "shield" ? shieldLabels(text.canvas.blocked()) : dangerLabels(text.canvas.lifeLost()), above);
}

export function showCatch(effects: Effects, gift: Gift): void {
  const { x, y, power } = gift;
  sparkle(effects, `--power-${power}`, gift, 12);
  if (power !== "bomb") return;
  for (const { colour, speed } of BLAST_RINGS)
    effects.burst({ sprite: flames(colour), x, y, count: 30, speed, steps: 34 });
}
