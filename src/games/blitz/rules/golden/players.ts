import type { Bot } from "../../../../core/bot.ts";
import { randomBelow, randomBetween, randomStream } from "../../../../core/random.ts";
import type { Action } from "../../../../core/rules.ts";
import { createBot } from "../../bot/bot.ts";
import { type Aim, MAX_AIM, SWAP, shotAt } from "../aim.ts";
import { type Board, type Cell, copyBoard, EMPTY, forEachNeighbour, pushRow, spareRows } from "../board.ts";
import { landingCell, settle, swapOrShoot } from "../rules.ts";
import { copyState, type State } from "../state.ts";
import { levelOf } from "../tuning.ts";
import { duelOf, exchange } from "../versus.ts";

const BEAM_WIDTH = 20;
const DEEPEST = 900;
const AIM_STEP = 22;

interface Line {
  state: State;
  actions: Action[];
}

/** Lower is better: few bubbles, in few groups, far from the line. */
function costOf(board: Board): number {
  const { cells } = board;
  let cost = 12 / (1 + spareRows(board));
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === EMPTY) continue;
    let alike = 0;
    forEachNeighbour(board, cell, (neighbour) => {
      if (cells[neighbour] === cells[cell]) alike++;
    });
    cost += alike === 0 ? 2 : 1 / alike;
  }
  return cost;
}

function linesAfter({ state: before, actions }: Line): Line[] {
  const aims = new Map<Cell, Aim>();
  for (let aim = -MAX_AIM; aim <= MAX_AIM; aim += AIM_STEP) aims.set(landingCell(before, aim), aim);
  return [...aims].flatMap(([cell, aim]) =>
    [[], [SWAP]].flatMap((swaps) => {
      const state = copyState(before);
      for (const swap of swaps) swapOrShoot(state, swap, []);
      settle(state, cell, []);
      if (state.outcome) return [];
      return { state, actions: [...actions, ...swaps, shotAt(aim)] };
    }),
  );
}

/** Everything hangs from the top row. Each group there takes a shot to pop, or two if it is a lone bubble. */
function shotsForTopRow(board: Board): number {
  const { cells } = board;
  const seen = new Uint8Array(cells.length);
  let shots = 0;
  for (let first = 0; first < board.columns; first++) {
    if (cells[first] === EMPTY || seen[first]) continue;
    const group = [first];
    seen[first] = 1;
    for (const cell of group) {
      forEachNeighbour(board, cell, (neighbour) => {
        if (seen[neighbour] || cells[neighbour] !== cells[first]) return;
        seen[neighbour] = 1;
        group.push(neighbour);
      });
    }
    shots += group.length > 1 ? 1 : 2;
  }
  return shots;
}

/** Where every shot counts down, a board is cleared only by having it ready to match a row that is yet to come. */
function costWithNextRow(state: State): number {
  const { colours, countdown } = levelOf(state.tuning, state.level);
  const board = copyBoard(state.board);
  const random = state.newRows.clone();
  if (state.countdown < countdown) pushRow(board, () => randomBelow(random, colours));
  return costOf(state.board) + 4 * shotsForTopRow(board);
}

function bestOf(lines: Line[], costFor: (state: State) => number, width: number): Line[] {
  // Lines of equal cost are nearly always the same board, and would crowd out the rest.
  const byCost = new Map(
    lines.map((line) => [costFor(line.state) + (line.state.loaded + line.state.next) / 999, line]),
  );
  return [...byCost]
    .sort(([a], [b]) => a - b)
    .slice(0, width)
    .map(([, line]) => line);
}

/** Goes all out for the top row before the next one comes. */
function sprint(from: Line[], level: number): Line | undefined {
  const costFor = ({ board }: State): number => costOf(board) + 6 * shotsForTopRow(board);
  for (let lines = from, left = from[0].state.countdown; left > 0; left--) {
    const hopeful = lines.filter(({ state }) => shotsForTopRow(state.board) <= left + 1);
    lines = bestOf(hopeful, costFor, 3 * BEAM_WIDTH).flatMap(linesAfter);
    const cleared = lines.find(({ state }) => state.level > level);
    if (cleared) return cleared;
  }
  return undefined;
}

/** A beam search that knows what will be dealt. */
function clearingActions(state: State): Action[] | undefined {
  const { level, tuning } = state;
  const everyShotCounts = tuning.counts === "shots";
  let beam: Line[] = [{ state, actions: [] }];
  for (let depth = 0; depth < DEEPEST && beam.length > 0; depth++) {
    const lines = beam.flatMap(linesAfter);
    const rowIsNew = everyShotCounts && lines[0]?.state.countdown === levelOf(tuning, level).countdown;
    const cleared = lines.find((line) => line.state.level > level) ?? (rowIsNew ? sprint(lines, level) : undefined);
    if (cleared) return cleared.actions;
    beam = bestOf(lines, everyShotCounts ? costWithNextRow : ({ board }) => costOf(board), BEAM_WIDTH);
  }
  return undefined;
}

/** Clears every level before `lastLevel`, and leaves that one to the ordinary bot. */
export function createSearcher(seed: string, lastLevel: number): Bot<State> {
  const bot = createBot(seed);
  let queue: Action[] = [];
  let searchedLevel = 0;
  return (state) => {
    if (state.level > searchedLevel && state.level < lastLevel) {
      searchedLevel = state.level;
      queue = clearingActions(state) ?? [];
    }
    return queue.length > 0 ? queue.splice(0, 1) : bot(state);
  };
}

/** Shoots anywhere, starting with the two flattest aims. */
export function createScatterer(seed: string): Bot<State> {
  const random = randomStream(seed, "scatterer");
  return ({ shots }) => [shotAt([-MAX_AIM, MAX_AIM][shots] ?? randomBetween(random, -MAX_AIM, MAX_AIM))];
}

/** Plays versus as fast as it may, now and then too fast, while a few bubbles arrive every ten seconds. */
export function createBesieged(seed: string): Bot<State> {
  const bot = createBot(seed, 0);
  return (state) => {
    const { ticks, lastShotAt, heldAim } = duelOf(state);
    if (ticks % 600 === 599) return [exchange.arrival(7)];
    return heldAim === undefined && ticks - lastShotAt >= 18 + (state.shots % 9) ? bot(state) : [];
  };
}
