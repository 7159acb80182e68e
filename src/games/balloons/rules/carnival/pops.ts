import { perTick, ticksIn } from "../../../../core/rules.ts";
import { countPop } from "../scoring.ts";
import { sweep } from "./balloons.ts";
import { addBullet } from "./cannon.ts";
import { addBalloon } from "./flights.ts";
import { type Balloon, type Event, has, isOpen, type State } from "./state.ts";
import type { Kind } from "./tuning.ts";

const PIECES: Readonly<Partial<Record<Kind, Kind>>> = { splitter: "half", half: "quarter" };
/** A bunch goes one balloon after another, this many ticks apart. */
const RIPPLE_TICKS = 3;

export function isWithin(balloon: Balloon, x: number, y: number, reach: number): boolean {
  const [across, down, apart] = [balloon.x - x, balloon.y - y, reach + balloon.radius];
  return across * across + down * down < apart * apart;
}

export const isShut = ({ boss }: State, { kind }: Balloon): boolean =>
  kind === "weakPoint" && boss !== undefined && !isOpen(boss);

/** A balloon with no health left bursts when its fuse runs out. Until then, bullets pass it by. */
export function hurt(balloon: Balloon, damage: number, fuseTicks: number, events: Event[]): void {
  if (balloon.health === 0) return;
  balloon.health = Math.max(0, balloon.health - damage);
  if (balloon.health === 0) balloon.fuseTicks = fuseTicks;
  else events.push({ type: "hit", balloon });
}

export function blast(
  state: State,
  { x, y }: { x: number; y: number },
  { reach, damage }: { reach: number; damage: number },
  events: Event[],
): void {
  events.push({ type: "blast", x, y, reach });
  for (const balloon of state.balloons) {
    if (isWithin(balloon, x, y, reach) && !isShut(state, balloon))
      hurt(balloon, damage, state.tuning.gas.fuseTicks, events);
  }
}

function split(state: State, { x, y, fall, chillTicks }: Balloon, kind: Kind): void {
  const {
    split: { speedX, toss },
    motions,
  } = state.tuning;
  const shared = { laneX: x, laneY: y, fall, chillTicks, swayStep: 1 / ticksIn(motions.fall.swaySeconds) };
  // Near the top it is tossed less far, so that it stays in sight.
  for (const side of [-1, 1])
    addBalloon(state, kind, { ...shared, speedX: side * perTick(speedX), toss: -Math.min(toss, y / 3) });
}

function throwShrapnel(state: State, from: Balloon): void {
  const {
    upgrades: { shrapnel },
    bullet,
  } = state.tuning;
  if (!has(state, "shrapnel") || state.pops % shrapnel.everyPops !== 0) return;
  for (const side of [-1, 1]) {
    addBullet(state, from, {
      look: "shard",
      speedX: side * perTick(bullet.speed),
      speedY: 0,
      ticksLeft: shrapnel.ticks,
    });
  }
}

function burst(state: State, balloon: Balloon, events: Event[]): void {
  const { tuning, balloons } = state;
  const { kind } = balloon;
  const points = Math.round(tuning.kinds[kind].points * countPop(state, events));
  state.score += points;
  events.push({ type: "pop", balloon, points, combo: state.combo });
  throwShrapnel(state, balloon);
  const piece = PIECES[kind];
  if (piece) split(state, balloon, piece);
  if (kind === "gas") blast(state, balloon, tuning.gas, events);
  if (kind === "golden") state.frenzyTicks = ticksIn(tuning.golden.frenzySeconds);
  if (kind === "knot") {
    for (const [index, tied] of balloons.filter(({ carrier }) => carrier === balloon).entries()) {
      hurt(tied, tied.health, RIPPLE_TICKS * (index + 1), events);
    }
  }
  // A knot with nothing to hold it up goes too.
  if (kind === "tied" && !balloons.some((other) => other.carrier === balloon.carrier && other.health > 0)) {
    hurt(balloon.carrier as Balloon, 1, RIPPLE_TICKS, events);
  }
}

export function burnFuses(state: State, events: Event[]): void {
  const due: Balloon[] = [];
  sweep(state.balloons, (balloon) => balloon.health === 0 && --balloon.fuseTicks <= 0 && due.push(balloon) > 0);
  for (const balloon of due) burst(state, balloon, events);
}
