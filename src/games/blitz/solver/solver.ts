import { EMPTY_HASH, mix } from "../../../core/hash.ts";
import type { Action } from "../../../core/rules.ts";
import { type Aim, SWAP, shotAt } from "../rules/aim.ts";
import type { Cell } from "../rules/board.ts";
import { settle, swapOrShoot } from "../rules/rules.ts";
import { copyState, type State } from "../rules/state.ts";
import { shotsLeft } from "./estimate.ts";
import { humanAim, middleOf, openingsOf, type ShotFilter, type Window, windowAround } from "./openings.ts";

/** A wider beam would take more memory than its rare finds repay. */
const MAX_BEAM_WIDTH = 8_192;

/** A state that the search has reached, and the way there. */
interface Position {
  state: State;
  from?: Move & { aim: Aim };
}

/** A shot that is yet to be chosen. Most never are, so it does not keep the state that it leads to. */
interface Move {
  position: Position;
  swaps: boolean;
  cell: Cell;
  windows: Window[];
  cost: number;
  key: number;
}

/** The actions that clear a board: shots, and swaps between them. */
export type Line = Action[];

export const shotsIn = (line: Line): number => line.filter((action) => action !== SWAP).length;

function stateAfter(before: State, swaps: boolean, cell: Cell): State {
  const state = copyState(before);
  if (swaps) swapOrShoot(state, SWAP, []);
  settle(state, cell, []);
  return state;
}

/** Equal for states that play alike from here on. The two loaded bubbles can be swapped, so their order is ignored. */
export function keyOf({ board: { cells }, loaded, next, dealing, shots }: State): number {
  let key = mix(mix(mix(EMPTY_HASH, shots), (1 << loaded) + (1 << next)), dealing.getState()[0]);
  for (let cell = 0; cell < cells.length; cell++) key = mix(key, cells[cell]);
  return key;
}

function addMoves(moves: Move[], position: Position, allows?: ShotFilter): void {
  const { state: before } = position;
  // The lower colour is tried first, so that the line found does not depend on which bubble happens to be loaded.
  const choices = before.loaded === before.next ? [false] : [before.next < before.loaded, before.loaded < before.next];
  for (const [cell, windows] of openingsOf(before, allows)) {
    for (const swaps of choices) {
      const state = stateAfter(before, swaps, cell);
      if (state.outcome === "lost") continue;
      moves.push({ position, swaps, cell, windows, cost: state.outcome ? 0 : shotsLeft(state), key: keyOf(state) });
    }
  }
}

/** The most promising positions that differ, and that a person could reach. */
function bestOf(moves: Move[], count: number): Position[] {
  const chosen = new Map<number, Position>();
  for (const move of moves.sort((a, b) => a.cost - b.cost)) {
    if (chosen.has(move.key)) continue;
    const { state } = move.position;
    const aim = humanAim(state, move.windows);
    if (aim === undefined) continue;
    chosen.set(move.key, { state: stateAfter(state, move.swaps, move.cell), from: { ...move, aim } });
    if (chosen.size === count) break;
  }
  return [...chosen.values()];
}

/** Each shot is aimed at the middle of its window, to leave the most room for error. */
function lineTo({ from }: Position): Line {
  if (!from) return [];
  const shot = shotAt(middleOf(windowAround(from.position.state, from.aim)));
  return [...lineTo(from.position), ...(from.swaps ? [SWAP] : []), shot];
}

/** The shot that looks best with no planning ahead, after a swap if it needs one. Empty if every shot loses. */
export function greedyShot(state: State): Line {
  const moves: Move[] = [];
  addMoves(moves, { state });
  return bestOf(moves, 1).flatMap(lineTo);
}

/**
 * Beam search over the game's own rules, begun again with twice the width each time. It yields the shortest
 * line so far after every position that it looks at, so the caller decides when to pause and when to stop.
 * It ends by itself once a pass has left nothing out, or the beam is at its widest.
 */
export function* search(start: State, allows?: ShotFilter): Generator<Line | undefined, void> {
  let best: Line | undefined;
  let shotsToBeat = Number.POSITIVE_INFINITY;
  for (let width = 1, isNarrow = true; isNarrow && width <= MAX_BEAM_WIDTH; width *= 2) {
    isNarrow = false;
    let beam: Position[] = [{ state: copyState(start) }];
    for (let shots = 1; shots < shotsToBeat && beam.length > 0; shots++) {
      const moves: Move[] = [];
      for (const position of beam) {
        addMoves(moves, position, allows);
        yield best;
      }
      beam = bestOf(moves, width);
      isNarrow ||= beam.length === width;
      if (beam[0]?.state.outcome === "won") {
        best = lineTo(beam[0]);
        shotsToBeat = shots;
        yield best;
      }
    }
  }
}

/** Searches until `isDone` says so. It is told how many positions have been looked at. */
export function solve(
  start: State,
  isDone: (positions: number, best: Line | undefined) => boolean,
  allows?: ShotFilter,
): Line | undefined {
  let positions = 0;
  let best: Line | undefined;
  for (best of search(start, allows)) if (isDone(++positions, best)) break;
  return best;
}
