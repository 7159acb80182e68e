import { clamp } from "../../../../core/numbers.ts";
import { ticksIn } from "../../../../core/rules.ts";
import { wave } from "../balloons.ts";
import { FIELD } from "../tuning.ts";
import type { Balloon, Carrier, State } from "./state.ts";

/** A bunch is this wide on each side of its knot. */
const BUNCH_MARGIN = 68;

const marginOf = ({ kind, radius }: Balloon): number => (kind === "knot" ? BUNCH_MARGIN : radius + 4);

/** Works out where a balloon is from its lane and its sway. One that falls is kept between the walls. */
export function place(balloon: Balloon): void {
  const { carrier, swayPhase } = balloon;
  const x = (carrier?.x ?? 0) + balloon.laneX + balloon.reachX * wave(swayPhase);
  balloon.x = balloon.fall > 0 ? clamp(x, marginOf(balloon), FIELD.width - marginOf(balloon)) : x;
  balloon.y = (carrier?.y ?? 0) + balloon.laneY + balloon.reachY * wave((swayPhase + 0.25) % 1);
}

/** The share of a tick that passes for something, which Frost lessens. It also runs the chill down. */
export function thaw({ tuning }: State, carrier: Carrier): number {
  if (carrier.chillTicks === 0) return 1;
  carrier.chillTicks--;
  return tuning.upgrades.frost.share;
}

/** A golden balloon crosses once, and a bomber patrols for a while. */
const turnsAtWalls = ({ tuning, phase }: State, { kind, ageTicks, fall }: Balloon): boolean =>
  fall > 0 || (kind === "bomber" && phase === "fight" && ageTicks < ticksIn(tuning.bomber.seconds));

export function drift(state: State, balloon: Balloon, wind: number): void {
  const share = thaw(state, balloon);
  const toss = balloon.toss * state.tuning.tossDecay;
  balloon.ageTicks++;
  balloon.swayPhase = (balloon.swayPhase + share * balloon.swayStep) % 1;
  balloon.laneX += share * balloon.speedX;
  balloon.laneY += share * balloon.fall + balloon.toss - toss;
  balloon.toss = toss;
  if (turnsAtWalls(state, balloon)) {
    const margin = marginOf(balloon);
    if (balloon.laneX < margin) balloon.speedX = Math.abs(balloon.speedX);
    if (balloon.laneX > FIELD.width - margin) balloon.speedX = -Math.abs(balloon.speedX);
    if (balloon.fall > 0) balloon.laneX = clamp(balloon.laneX + wind, 0, FIELD.width);
  }
  balloon.lastX = balloon.x;
  balloon.lastY = balloon.y;
  place(balloon);
}

export const hasLeft = ({ x, radius, speedX }: Balloon): boolean =>
  speedX < 0 ? x < -2 * radius : speedX > 0 && x > FIELD.width + 2 * radius;

/** Takes out of a list all that `isGone`, and keeps the order of the rest. */
export function sweep<Item>(items: Item[], isGone: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (!isGone(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}
