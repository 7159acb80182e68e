import { AIMS_PER_DEGREE, type Aim, MAX_AIM } from "../rules/aim.ts";
import { type Board, type Cell, EMPTY, forEachNeighbour, isCleared, rowOf } from "../rules/board.ts";
import type { Spot } from "../rules/flight.ts";
import { type Ammo, isSpecial, land } from "../rules/landing.ts";
import { extrasFor, isBanked, landingCell, pointsFor } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { bubblesSent, rowsInHand, rowsWaiting } from "../rules/versus.ts";
import { middleOf, scanAims, widthOf } from "../solver/openings.ts";
import type { Style } from "./style.ts";

/** Bubbles start to weigh more this many rows above the line. */
const ANXIOUS_ROWS = 8;
const FATAL = 1000;
const POINTS_A_BUBBLE = 12;
/** A patient bot passes over a pop of fewer bubbles than this, for as long as it has these rows in hand. */
const WORTHWHILE_BUBBLES = 7;
const PATIENT_ROWS = 5;
/** What a shot that lands somewhere else is taken to be worth. */
const STRAY_WORTH = -2;

/** A way to reach a cell. */
export interface Opening {
  cell: Cell;
  aim: Aim;
  /** Roughly how many aims land there. */
  width: number;
  isBanked: boolean;
}

/** The widest way to each cell: straight, and off a wall too where that makes a difference. */
export function openingsFor(state: State, style: Style, stepDegrees: number): Opening[] {
  const step = stepDegrees * AIMS_PER_DEGREE;
  const mindsWalls = style.banking !== 0 || state.tuning.bankFactor !== undefined;
  const openings = new Map<number, Opening>();
  for (const [cell, windows] of scanAims(state, -MAX_AIM, step)) {
    for (const window of windows) {
      const [aim, width] = [middleOf(window), widthOf(window) + step];
      const path: Spot[] = [];
      if (mindsWalls) landingCell(state, aim, path);
      if (style.banking === undefined && isBanked(path)) continue;
      const way = 2 * cell + Number(isBanked(path));
      if (width > (openings.get(way)?.width ?? 0)) openings.set(way, { cell, aim, width, isBanked: isBanked(path) });
    }
  }
  return [...openings.values()];
}

function twinsOf(board: Board, cell: Cell, colour: Ammo): number {
  let twins = 0;
  forEachNeighbour(board, cell, (neighbour) => {
    if (board.cells[neighbour] === colour) twins++;
  });
  return twins;
}

/** What it costs to have a bubble in a cell. */
function burdenOf({ board, duel }: State, { caution }: Style, cell: Cell): number {
  const rowsToLine = board.losingRow - rowOf(board, cell) - (duel ? rowsWaiting(duel) : 0);
  const nearness = Math.max(0, 1 - rowsToLine / ANXIOUS_ROWS);
  return 1 + caution * nearness * nearness;
}

let spareCells = new Int8Array(0);

/** A copy that the next call overwrites. Making a new one would cost as much as the trial. */
function trialBoard(board: Board): Board {
  if (spareCells.length !== board.cells.length) spareCells = new Int8Array(board.cells.length);
  spareCells.set(board.cells);
  return { ...board, cells: spareCells };
}

function worthOfPop(state: State, style: Style, { cell, isBanked }: Opening, ammo: Ammo): number {
  const { tuning, duel } = state;
  const board = trialBoard(state.board);
  const landing = land(board, cell, ammo);
  const removed = landing.popped.concat(landing.dropped);
  const { bigDrop, bankShot } = extrasFor(tuning, landing, isBanked);
  const points = pointsFor(tuning, landing) + bigDrop + bankShot + (isCleared(board) ? tuning.points.clear : 0);
  const gain = duel ? bubblesSent(duel.tuning, removed.length, isCleared(board)) : points / POINTS_A_BUBBLE;
  const relief = removed.reduce((sum, gone) => (gone === cell ? sum : sum + burdenOf(state, style, gone)), 0);
  const isHasty = removed.length < WORTHWHILE_BUBBLES && rowsInHand(state) >= PATIENT_ROWS;
  const flair = (isBanked ? (style.banking ?? 0) : 0) + style.patience * (isHasty ? -1 : landing.dropped.length / 4);
  return relief + style.greed * gain + flair;
}

/** How much a bot likes a shot by itself, given the chance that its hand lets it down. */
export function worthOf(state: State, style: Style, opening: Opening, ammo: Ammo): number {
  const { board } = state;
  const { cell } = opening;
  let alike = 0;
  let pairsCovered = 0;
  forEachNeighbour(board, cell, (neighbour) => {
    const colour = board.cells[neighbour];
    if (colour === EMPTY) return;
    const isPaired = twinsOf(board, neighbour, colour) > 0;
    if (colour === ammo) alike += isPaired ? 2 : 1;
    else if (isPaired) pairsCovered++;
  });
  const pops = alike >= 2 || isSpecial(ammo);
  if (!pops && rowOf(board, cell) >= board.losingRow) return -FATAL;
  const worth = pops
    ? worthOfPop(state, style, opening, ammo)
    : style.pairing * (alike - pairsCovered / 4) - burdenOf(state, style, cell);
  const chance = opening.width / (opening.width + style.noiseDegrees * AIMS_PER_DEGREE);
  return chance * worth + (1 - chance) * Math.min(worth, STRAY_WORTH);
}
