import { range } from "../../../core/numbers.ts";
import { randomItem, randomStream } from "../../../core/random.ts";
import type { Action, Ending, Setup, Status } from "../../../core/rules.ts";
import { type Aim, aimOf, isShot, SWAP } from "./aim.ts";
import { type Board, boardFromRows, type Cell, coloursOn, emptyBoard, isCleared, pushRow, spareRows } from "./board.ts";
import { fly, type Spot } from "./flight.ts";
import { type Ammo, BOMB, isSpecial, type Landing, land, RAINBOW } from "./landing.ts";
import type { Options, PuzzleOptions, SprintOptions } from "./options.ts";
import type { Event, State } from "./state.ts";
import { levelOf, type SprintTuning, type Tuning } from "./tuning.ts";

/** Stands in the shooter until a colour is dealt. */
const UNDEALT = -1;

function newState(mode: State["mode"], tuning: Tuning, board: Board, seed: string): State {
  return {
    mode,
    tuning,
    seed,
    board,
    loaded: UNDEALT,
    next: UNDEALT,
    score: 0,
    level: 1,
    shots: 0,
    countdown: levelOf(tuning, 1).countdown,
    streak: 0,
    longestStreak: 0,
    biggestShot: 0,
    specialsEarned: 0,
    outcome: undefined,
    dealing: randomStream(seed, "dealing"),
    newRows: randomStream(seed, "rows"),
    duel: undefined,
  };
}

/** Starts a game whose boards come from its seed. */
export function startLevels(tuning: Tuning, { options, seed }: Setup<Options>): State {
  const state = newState(options.mode, tuning, emptyBoard(tuning.columns, tuning.losingRow), seed);
  startLevel(state, 1);
  deal(state);
  return state;
}

export function startSprint({ twists, ...tuning }: SprintTuning, setup: Setup<SprintOptions>): State {
  const { twist } = setup.options;
  return startLevels({ ...tuning, ...(twist && twists[twist]) }, setup);
}

export function startPuzzle(tuning: Tuning, { options }: Setup<PuzzleOptions>): State {
  const board = boardFromRows(options.rows, tuning.losingRow);
  // A puzzle deals alike wherever it is played, with or without empty rows at its foot.
  const state = newState(options.mode, tuning, board, `${board.columns} ${board.cells}`);
  deal(state);
  return state;
}

/** Each level has its own stream, so that everyone with the same seed meets the same boards. */
function startLevel(state: State, level: number): void {
  const { rows, colours, countdown } = levelOf(state.tuning, level);
  state.level = level;
  state.countdown = countdown;
  state.newRows = randomStream(state.seed, `rows ${level}`);
  // Each row flips the top one's length, and a level starts on a long one.
  state.board.topRowIsShort = rows % 2 === 1;
  for (let row = 0; row < rows; row++) addRow(state, range(colours));
}

function addRow(state: State, colours: number[]): void {
  pushRow(state.board, () => randomItem(state.newRows, colours));
}

/** Gives the shooter's two places a colour that is on the board, unless they hold one or a special. */
function deal(state: State): void {
  const colours = coloursOn(state.board);
  const isUsable = (ammo: Ammo): boolean => isSpecial(ammo) || colours.includes(ammo);
  if (!isUsable(state.loaded)) state.loaded = randomItem(state.dealing, colours);
  if (!isUsable(state.next)) state.next = randomItem(state.dealing, colours);
}

export const nextSpecial = (state: State): Ammo => (state.specialsEarned % 2 === 0 ? RAINBOW : BOMB);

function reload(state: State, events: Event[]): void {
  const { streakForSpecial } = state.tuning;
  if (streakForSpecial && state.streak > 0 && state.streak % streakForSpecial === 0) {
    state.loaded = nextSpecial(state);
    state.specialsEarned++;
    events.push({ type: "earned", special: state.loaded });
  } else {
    state.loaded = state.next;
    state.next = UNDEALT;
  }
  deal(state);
}

function clearLevel(state: State, events: Event[]): void {
  state.score += state.tuning.points.clear;
  events.push({ type: "cleared" });
  if (state.mode === "puzzle") state.outcome = "won";
  else startLevel(state, state.level + 1);
}

/** Brings the board down a row. */
export function lower(state: State, events: Event[]): void {
  const { colours, countdown } = levelOf(state.tuning, state.level);
  state.countdown = countdown;
  if (state.mode === "puzzle") state.board.sunkRows++;
  else addRow(state, state.tuning.keepsColoursOut ? coloursOn(state.board) : range(colours));
  events.push({ type: "lowered" });
}

function countDown(state: State, isMiss: boolean, events: Event[]): void {
  const { counts } = state.tuning;
  const isCounted = counts === "shots" || (counts === "misses" && isMiss);
  if (isCounted && --state.countdown === 0) lower(state, events);
}

export function loseIfOverLine(state: State, events: Event[]): void {
  if (spareRows(state.board) >= 0) return;
  state.outcome = "lost";
  events.push({ type: "lost" });
}

export const shotsLeft = ({ tuning, shots }: State): number => (tuning.shotLimit ?? Number.POSITIVE_INFINITY) - shots;

export const pointsFor = ({ points }: Tuning, { popped, dropped }: Landing): number =>
  popped.length * points.pop + dropped.length * points.drop;

/** What a landing pays on top of `pointsFor`. */
export function extrasFor(tuning: Tuning, landing: Landing, isBanked: boolean): { bigDrop: number; bankShot: number } {
  const { length: dropped } = landing.dropped;
  const bigDrop = tuning.bigDrop && dropped >= tuning.bigDrop.least ? dropped * tuning.bigDrop.each : 0;
  const factor = isBanked ? (tuning.bankFactor ?? 1) : 1;
  return { bigDrop, bankShot: (pointsFor(tuning, landing) + bigDrop) * (factor - 1) };
}

function payExtras(state: State, landing: Landing, isBanked: boolean, events: Event[]): void {
  const { bigDrop, bankShot } = extrasFor(state.tuning, landing, isBanked);
  state.score += bigDrop + bankShot;
  if (bigDrop > 0) events.push({ type: "bigDrop", points: bigDrop });
  if (bankShot > 0) events.push({ type: "bankShot", points: bankShot });
}

/** Whether a flight came off a wall. */
export const isBanked = (path: readonly Spot[]): boolean => path.length > 2;

/** All that follows once the loaded bubble has reached a cell. */
export function settle(state: State, cell: Cell, events: Event[], cameOffWall = false): Landing {
  const { board, tuning, loaded: ammo } = state;
  const { popped, dropped } = land(board, cell, ammo);
  const points = pointsFor(tuning, { popped, dropped });
  // A special that touches nothing pops alone, and that is a miss.
  const isMiss = popped.length <= 1;
  state.shots++;
  state.score += points;
  state.streak = isMiss ? 0 : state.streak + 1;
  state.longestStreak = Math.max(state.longestStreak, state.streak);
  state.biggestShot = Math.max(state.biggestShot, popped.length + dropped.length);
  events.push({ type: "landed", cell, ammo, points, popped, dropped });
  payExtras(state, { popped, dropped }, cameOffWall, events);

  if (isCleared(board)) clearLevel(state, events);
  else if (spareRows(board) >= 0 && shotsLeft(state) > 0) countDown(state, isMiss, events);

  loseIfOverLine(state, events);
  if (!state.outcome && shotsLeft(state) === 0) {
    state.outcome = "outOfShots";
    events.push({ type: "outOfShots" });
  }
  if (!state.outcome) reload(state, events);
  return { popped, dropped };
}

/** Where the loaded bubble would land. The guide and the shot both ask this. */
export const landingCell = (state: State, aim: Aim, path?: Spot[]): Cell =>
  fly(state.board, state.tuning.contact, aim, path);

export function shoot(state: State, aim: Aim, events: Event[]): Landing {
  const path: Spot[] = [];
  const cell = landingCell(state, aim, path);
  events.push({ type: "fired", ammo: state.loaded, aim, path });
  return settle(state, cell, events, isBanked(path));
}

export function swapOrShoot(state: State, action: Action, events: Event[]): boolean {
  if (action === SWAP) {
    [state.loaded, state.next] = [state.next, state.loaded];
    events.push({ type: "swapped" });
    return true;
  }
  if (!isShot(action)) return false;
  shoot(state, aimOf(action), events);
  return true;
}

function endingOf({ outcome, shots }: State): Ending | undefined {
  if (outcome === "lost") return { id: "crossedLine", won: false };
  return outcome && { id: outcome === "won" ? "cleared" : "outOfShots", won: true, count: shots };
}

export function statusOf(state: State): Status {
  const { mode, score, level } = state;
  const ending = endingOf(state);
  return mode === "arcade" || mode === "classic" ? { score, level, ending } : { score, ending };
}
