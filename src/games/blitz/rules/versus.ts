import { type Action, type Exchange, type Setup, TICKS_PER_SECOND, ticksIn } from "../../../core/rules.ts";
import { type Aim, aimOf, isShot, MAX_AIM, SWAP, shotAt } from "./aim.ts";
import { spareRows } from "./board.ts";
import type { VersusOptions } from "./options.ts";
import { loseIfOverLine, lower, shoot, startLevels, swapOrShoot } from "./rules.ts";
import type { Duel, Event, State } from "./state.ts";
import type { DuelTuning, VersusTuning } from "./tuning.ts";

const LAST_SHOT = shotAt(MAX_AIM);
/** More than a whole board and its clearing can send. */
const MAX_ARRIVAL = 255;

export const exchange: Exchange<Event> = {
  sentBy: (event) => (event.type === "sent" ? event.bubbles : 0),
  arrival: (bubbles) => LAST_SHOT + bubbles,
  broughtBy: (action) => Math.max(0, action - LAST_SHOT),
};

/** For code that only ever meets a state of versus. */
export const duelOf = (state: State): Duel => state.duel as Duel;

export function startDuel({ duel: tuning, ...shared }: VersusTuning, setup: Setup<VersusOptions>): State {
  const { handicap } = setup.options;
  const [usual] = shared.levels;
  const first = handicap === "headStart" ? { ...usual, rows: tuning.headStartRows } : usual;
  const state = startLevels({ ...shared, levels: [first, usual] }, setup);
  state.duel = {
    tuning,
    hasShortGuide: handicap === "shortGuide",
    ticks: 0,
    lastShotAt: 0,
    aim: 0,
    heldAim: undefined,
    outgoing: [],
    incoming: 0,
    warnedRows: 0,
    rowAt: 0,
    clockRows: 0,
    clockAt: ticksIn(tuning.clockSeconds[0]) - tuning.warningTicks,
  };
  return state;
}

export const bubblesSent = (tuning: DuelTuning, removed: number, hasCleared: boolean): number =>
  Math.max(0, removed - tuning.keptBubbles) + (hasCleared ? tuning.sentForClear : 0);

export const rowsWaiting = ({ incoming, tuning }: Duel): number => Math.floor(incoming / tuning.bubblesPerRow);

/** The rows that will be spare once those that wait have landed. */
export const rowsInHand = (state: State): number => spareRows(state.board) - (state.duel ? rowsWaiting(state.duel) : 0);

export const ticksToSelfFire = ({ lastShotAt, tuning, ticks }: Duel): number =>
  lastShotAt + tuning.patienceTicks - ticks;

const isReloaded = ({ lastShotAt, tuning, ticks }: Duel): boolean => ticks - lastShotAt >= tuning.reloadTicks;

const clockSecondsOf = ({ tuning: { clockSeconds }, clockRows }: Duel): number =>
  clockSeconds[Math.min(clockRows, clockSeconds.length - 1)];

/** Until the clock adds a row to those that wait, and the whole of that wait. Both are rounded up. */
export const secondsToClockRow = (duel: Duel): { left: number; whole: number } => ({
  left: Math.ceil((duel.clockAt - duel.ticks) / TICKS_PER_SECOND),
  whole: Math.ceil(clockSecondsOf(duel)),
});

function fire(state: State, duel: Duel, aim: Aim, events: Event[]): void {
  const { level } = state;
  const { popped, dropped } = shoot(state, aim, events);
  duel.lastShotAt = duel.ticks;
  duel.aim = aim;
  duel.heldAim = undefined;
  const bubbles = bubblesSent(duel.tuning, popped.length + dropped.length, state.level > level);
  const leavesAt = duel.ticks + duel.tuning.sendingTicks;
  if (bubbles > 0) duel.outgoing = [...duel.outgoing, { bubbles, cell: popped[0], leavesAt }];
}

export function actInDuel(state: State, action: Action, events: Event[]): boolean {
  const duel = duelOf(state);
  const bubbles = exchange.broughtBy(action);
  if (bubbles > 0) {
    if (!Number.isInteger(bubbles) || bubbles > MAX_ARRIVAL) return false;
    duel.incoming += bubbles;
    events.push({ type: "arrived", bubbles });
    return true;
  }
  // A held shot goes with the bubble and the aim that it was asked for.
  if (duel.heldAim !== undefined) return false;
  if (action === SWAP) return swapOrShoot(state, action, events);
  if (!isShot(action)) return false;
  if (isReloaded(duel)) fire(state, duel, aimOf(action), events);
  else duel.heldAim = aimOf(action);
  return true;
}

function send(duel: Duel, events: Event[]): void {
  if (duel.outgoing[0]?.leavesAt !== duel.ticks) return;
  const [{ bubbles, cell }, ...later] = duel.outgoing;
  duel.outgoing = later;
  events.push({ type: "sent", bubbles, cell });
}

function runClock(duel: Duel): void {
  if (duel.ticks < duel.clockAt) return;
  duel.incoming += duel.tuning.bubblesPerRow;
  duel.clockRows++;
  duel.clockAt += ticksIn(clockSecondsOf(duel));
}

/** A warning is for all the rows that wait. Those that come during it get one of their own afterwards. */
function bringRows(state: State, duel: Duel, events: Event[]): void {
  if (duel.warnedRows > 0 && duel.rowAt === duel.ticks) {
    duel.warnedRows--;
    duel.rowAt += duel.tuning.followingTicks;
    duel.incoming -= duel.tuning.bubblesPerRow;
    lower(state, events);
    loseIfOverLine(state, events);
  }
  if (duel.warnedRows === 0 && rowsWaiting(duel) > 0 && !state.outcome) {
    duel.warnedRows = rowsWaiting(duel);
    duel.rowAt = duel.ticks + duel.tuning.warningTicks;
    events.push({ type: "warned" });
  }
}

export function tickDuel(state: State, events: Event[]): void {
  const duel = duelOf(state);
  duel.ticks++;
  send(duel, events);
  if (duel.heldAim !== undefined && isReloaded(duel)) fire(state, duel, duel.heldAim, events);
  else if (ticksToSelfFire(duel) === 0) fire(state, duel, duel.aim, events);
  if (state.outcome) return;
  runClock(duel);
  bringRows(state, duel, events);
}
