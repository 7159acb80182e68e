import { perTick, TICKS_PER_SECOND, ticksIn } from "../../../../core/rules.ts";
import { FIELD } from "../tuning.ts";
import { place } from "./balloons.ts";
import type { Flight } from "./design.ts";
import { type Balloon, canLand, type Event, fairgroundOf, paceOf, type State, stageOf } from "./state.ts";
import type { Kind } from "./tuning.ts";

const KINDS: Readonly<Record<string, Kind>> = {
  o: "plain",
  S: "splitter",
  A: "armour",
  B: "knot",
  G: "gas",
  W: "bomber",
  $: "golden",
};

/** Where a bunch's balloons float, from its knot. */
export const BUNCH = [
  [-50, -54],
  [50, -54],
  [-29, -82],
  [29, -82],
  [0, -102],
];
/** Each row of a snake is this much of a sway behind the one below. */
const SNAKE_LAG = 0.11;
/** A swoop brings a formation's top row this far into view. */
const SWOOP_MARGIN = 100;

export function addBalloon(state: State, kind: Kind, traits: Partial<Balloon>): Balloon {
  const { radius, health } = state.tuning.kinds[kind];
  const balloon: Balloon = {
    x: 0,
    y: 0,
    lastX: 0,
    lastY: 0,
    chillTicks: 0,
    id: state.balloonsSent++,
    kind,
    radius,
    health,
    fullHealth: traits.health ?? health,
    laneX: 0,
    laneY: 0,
    carrier: undefined,
    speedX: 0,
    fall: 0,
    toss: 0,
    reachX: 0,
    reachY: 0,
    swayPhase: 0,
    swayStep: 0,
    ageTicks: 0,
    fuseTicks: 0,
    inDanger: false,
  };
  Object.assign(balloon, traits);
  place(balloon);
  balloon.lastX = balloon.x;
  balloon.lastY = balloon.y;
  state.balloons.push(balloon);
  return balloon;
}

/** Bombers and golden balloons come in from the side, and never fall. */
function addCrosser(state: State, kind: "bomber" | "golden", fromX: number): void {
  const { y, speed } = state.tuning[kind];
  const direction = fromX < FIELD.width / 2 ? 1 : -1;
  const laneX = fromX - direction * state.tuning.kinds[kind].radius;
  addBalloon(state, kind, {
    laneX,
    laneY: y,
    speedX: direction * perTick(speed),
    reachY: kind === "golden" ? 18 : 5,
    swayStep: 1 / ticksIn(1.6),
  });
}

export function sendFlight(state: State, [picture, designedX, motion]: Flight): void {
  const { tuning, side, boss, phaseTicks } = state;
  const { columnGap, rowGap, deepestSwoop, wheelRadius } = tuning.formation;
  const { reach, swaySeconds, fallShare, speedX } = tuning.motions[motion];
  const haste = boss ? 1 + (tuning.boss.hastePerSecond * phaseTicks) / TICKS_PER_SECOND : 1;
  const fall = perTick(tuning.fallSpeed.least + tuning.fallSpeed.perPace * paceOf(state)) * fallShare * haste;
  const middleX = FIELD.width / 2 + side * (designedX - FIELD.width / 2);
  const rows = picture.split("/").reverse();
  const isWheel = motion === "wheel";
  const lowestY = -tuning.kinds.splitter.radius - (isWheel ? wheelRadius : 0);
  const height = isWheel ? 2 * wheelRadius : (rows.length - 1) * rowGap - (picture.includes("B") ? BUNCH[4][1] : 0);
  const shared = {
    fall,
    speedX: perTick(speedX) * (middleX > FIELD.width / 2 ? -1 : 1),
    toss: Math.min(deepestSwoop, height + SWOOP_MARGIN),
    reachX: side * reach,
    reachY: isWheel ? wheelRadius : 0,
    swayStep: 1 / ticksIn(swaySeconds),
  };

  for (const [row, letters] of rows.entries()) {
    for (const [column, letter] of [...letters].entries()) {
      const kind = KINDS[letter];
      if (kind === "bomber" || kind === "golden") addCrosser(state, kind, middleX);
      else if (kind) {
        const laneX = middleX + (isWheel ? 0 : side * columnGap * (column - (letters.length - 1) / 2));
        const swayPhase = isWheel ? column / letters.length : motion === "snake" ? (1 - SNAKE_LAG * row) % 1 : 0;
        const carrier = addBalloon(state, kind, { ...shared, laneX, laneY: lowestY - row * rowGap, swayPhase });
        if (kind === "knot") for (const [x, y] of BUNCH) addBalloon(state, "tied", { carrier, laneX: x, laneY: y });
      }
    }
  }
}

/** The wave's next flight, or the boss's next escort, which never runs out. */
function nextFlight(state: State): Flight | undefined {
  const { wave, boss, flightsSent } = state;
  if (boss) return stageOf(boss).escort[flightsSent % stageOf(boss).escort.length];
  const flights = wave?.flights ?? [];
  if (flightsSent < flights.length) return flights[flightsSent];
  const encore = flights[flightsSent - fairgroundOf(state).encores];
  return encore && [encore[0], FIELD.width - encore[1], encore[2], encore[3]];
}

/** A wave waits for nobody, and nobody waits long for it: time runs faster while there is nothing to shoot. */
export function sendFlights(state: State, events: Event[]): void {
  state.ticksToFlight -= state.balloons.length === 0 ? state.tuning.emptySkyHaste : 1;
  const flight = state.ticksToFlight <= 0 && nextFlight(state);
  if (!flight) return;
  state.flightsSent++;
  state.ticksToFlight = ticksIn(flight[3] / paceOf(state));
  sendFlight(state, flight);
  events.push({ type: "flight", flight });
}

export const isWaveOver = (state: State): boolean => !nextFlight(state) && !state.balloons.some(canLand);
