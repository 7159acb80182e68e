import { randomBetween, randomFraction, randomItem } from "../../../core/random.ts";
import { perTick, TICKS_PER_SECOND, ticksIn } from "../../../core/rules.ts";
import { adaptPace, fallSpeed, freezeShare, spawnIntervalMs } from "./pace.ts";
import { scorePop } from "./scoring.ts";
import { type Balloon, type EscapeCost, type Event, moveTo, type State } from "./state.ts";
import { BALLOON_SIZES, FIELD } from "./tuning.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Each balloon of a flock flies this much above the one before. */
const FLOCK_GAP = 12;

/** Two parabolas that pass for a sine wave, and unlike one are the same in every engine. From -1 to 1. */
export function wave(phase: number): number {
  const centred = 1 - 2 * phase;
  return 4 * centred * (1 - Math.abs(centred));
}

export const isOnScreen = ({ y, radius }: Balloon): boolean => y + radius > 0;

export function sendBalloons(state: State): void {
  state.sinceBalloonMs += TICK_MS;
  const intervalMs = spawnIntervalMs(state);
  if (state.sinceBalloonMs < intervalMs) return;
  // The odd part of a tick is carried over, so the average gap is exact. More than that would bunch two balloons.
  state.sinceBalloonMs = Math.min(state.sinceBalloonMs - intervalMs, TICK_MS);
  for (let place = 0; place < (state.difficulty.flock ?? 1); place++) addBalloon(state, place * FLOCK_GAP);
}

function addBalloon(state: State, higherBy: number): void {
  const { tuning, balloonRandom: random } = state;
  const size = randomItem(random, BALLOON_SIZES);
  const { radius } = tuning.sizes[size];
  const margin = radius + tuning.sway.reach;
  const laneX = randomBetween(random, margin, FIELD.width - margin);
  const swayPhase = randomFraction(random);
  const x = laneX + tuning.sway.reach * wave(swayPhase);
  const y = -radius - tuning.entryGap - higherBy;
  const id = state.balloonsSent++;
  state.balloons.push({ x, y, lastX: x, lastY: y, id, size, radius, laneX, swayPhase, inDanger: false });
}

export function driftBalloons(state: State, events: Event[]): void {
  const { sway, dangerHeight } = state.tuning;
  const fall = perTick(fallSpeed(state));
  const swayStep = freezeShare(state) / sway.ticks;
  for (const balloon of state.balloons) {
    balloon.swayPhase += swayStep;
    if (balloon.swayPhase >= 1) balloon.swayPhase -= 1;
    moveTo(balloon, balloon.laneX + sway.reach * wave(balloon.swayPhase), balloon.y + fall);
    if (!balloon.inDanger && heightOf(balloon) <= dangerHeight) {
      balloon.inDanger = true;
      events.push({ type: "danger" });
    }
  }
}

/** The gap between a balloon and the ground. */
export const heightOf = ({ y, radius }: Pick<Balloon, "y" | "radius">): number => FIELD.height - y - radius;

function remove({ balloons }: State, balloon: Balloon): void {
  balloons.splice(balloons.indexOf(balloon), 1);
}

export function pop(state: State, balloon: Balloon, events: Event[]): void {
  remove(state, balloon);
  adaptPace(state, true);
  scorePop(state, balloon, events);
}

export function landBalloons(state: State, events: Event[]): void {
  const { balloons } = state;
  for (let index = balloons.length - 1; index >= 0; index--) {
    const balloon = balloons[index];
    if (heightOf(balloon) > 0) continue;
    remove(state, balloon);
    adaptPace(state, false);
    const cost = payForEscape(state);
    // Against the clock there are no lives to guard, so a shield guards the combo.
    if (!(state.difficulty.clock && cost === "shield")) state.combo = 0;
    events.push({ type: "escape", balloon, cost });
  }
}

function payForEscape(state: State): EscapeCost {
  if (state.safeTicks > 0) return "nothing";
  if (state.shields > 0) {
    state.shields--;
    return "shield";
  }
  if (state.difficulty.clock) return "nothing";
  state.lives--;
  state.safeTicks = ticksIn(state.tuning.safeSeconds);
  return "life";
}
