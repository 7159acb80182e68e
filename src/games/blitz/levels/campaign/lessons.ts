import { type Aim, aimOf } from "../../rules/aim.ts";
import { cellX, cellY, filledCells } from "../../rules/board.ts";
import { puzzleRules } from "../../rules/books.ts";
import type { Spot } from "../../rules/flight.ts";
import { landingCell } from "../../rules/rules.ts";
import { copyState, type Event, type State } from "../../rules/state.ts";
import type { ShotFilter } from "../../solver/openings.ts";
import { type Line, shotsIn, solve } from "../../solver/solver.ts";
import { type Level, startOf } from "../level.ts";
import type { Chapter } from "./chapters.ts";

/** In radii between centres: room for one bubble and no more. */
const WIDEST_GAP = 4.01;
const DROPPING_SHARE = 1 / 3;
const COLLAPSE_SHARE = 0.9;
/** The search for a line with no bounce stops at its first find, so this is seldom spent. */
const DIRECT_POSITIONS = 15_000;

function pathOf(state: State, aim: Aim): Spot[] {
  const path: Spot[] = [];
  landingCell(state, aim, path);
  return path;
}

/** Above 0 if a point lies on one side of a line, and below 0 on the other. */
const sideOf = (from: Spot, to: Spot, point: Spot): number =>
  (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);

const cross = (a: Spot, b: Spot, c: Spot, d: Spot): boolean =>
  sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0;

const isGap = (a: Spot, b: Spot): boolean =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)) <= WIDEST_GAP;

const banks: ShotFilter = (state, aim) => pathOf(state, aim).length > 2;

/** Whether a shot passes between two bubbles that have at most one cell between them, and flies on. */
const threads: ShotFilter = (state, aim) => {
  const { board } = state;
  const path = pathOf(state, aim);
  const stop = path[path.length - 1];
  const passed = filledCells(board)
    .map((cell) => ({ x: cellX(board, cell), y: cellY(board, cell) }))
    .filter(({ y }) => y > stop.y);
  return passed.some((a, index) =>
    passed.slice(index + 1).some((b) => isGap(a, b) && path.slice(1).some((to, leg) => cross(path[leg], to, a, b))),
  );
};

interface Shot {
  before: State;
  aim: Aim;
  popped: number;
  dropped: number;
}

function shotsOf(level: Level, line: Line): Shot[] {
  const state = startOf(level);
  return line.flatMap((action) => {
    const before = copyState(state);
    const events: Event[] = [];
    puzzleRules.act(state, action, events);
    const landed = events.find((event) => event.type === "landed");
    return landed ? { before, aim: aimOf(action), popped: landed.popped.length, dropped: landed.dropped.length } : [];
  });
}

/** Whether a puzzle teaches its chapter's skill, given its par line and an effort for looking for a way round. */
type Check = (level: Level, line: Line, positions: number) => boolean;

const bubblesIn = (level: Level): number => filledCells(startOf(level).board).length;

const droppedShare = (level: Level, line: Line): number =>
  shotsOf(level, line).reduce((sum, { dropped }) => sum + dropped, 0) / bubblesIn(level);

function makesParWithout(trick: ShotFilter, level: Level, line: Line, limit: number): boolean {
  const makesPar = (other: Line | undefined): boolean => other !== undefined && shotsIn(other) <= shotsIn(line);
  const isDone = (positions: number, best: Line | undefined): boolean => positions >= limit || makesPar(best);
  return makesPar(solve(startOf(level), isDone, (state, aim) => !trick(state, aim)));
}

const needsNoBank = (level: Level, line: Line): boolean => makesParWithout(banks, level, line, DIRECT_POSITIONS);

const needs =
  (trick: ShotFilter): Check =>
  (level, line, positions) =>
    shotsOf(level, line).some(({ before, aim, popped }) => popped > 0 && trick(before, aim)) &&
    !makesParWithout(trick, level, line, positions);

export const LESSONS: Partial<Record<Chapter["id"], Check>> = {
  matching: (level, line) => droppedShare(level, line) < DROPPING_SHARE && needsNoBank(level, line),
  dropping: (level, line) => droppedShare(level, line) >= DROPPING_SHARE && needsNoBank(level, line),
  bankShots: needs(banks),
  threading: needs(threads),
  collapses: (level, line) =>
    shotsOf(level, line).some(
      ({ popped, dropped }) => dropped > popped && popped + dropped >= COLLAPSE_SHARE * bubblesIn(level),
    ),
};
