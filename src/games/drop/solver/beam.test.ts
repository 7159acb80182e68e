import { expect, test } from "vitest";
import { range } from "../../../core/numbers.ts";
import { randomBelow, randomStream } from "../../../core/random.ts";
import { copyBoard, createBoard, hasMove } from "../rules/board.ts";
import { searchBeam } from "./beam.ts";
import { searchExhaustively } from "./exhaustive.ts";
import { createForecaster } from "./forecast.ts";
import { playMoves } from "./line.ts";
import { createNetwork } from "./network.ts";
import { coloursByCount, unmirror, variantOf } from "./variants.ts";
import { WEIGHTS } from "./weights.ts";

const forecaster = createForecaster(createNetwork(WEIGHTS));
const memory = new Int32Array(1 << 22);

function randomBoard(side, colours, seed) {
  const random = randomStream(String(seed), "test");
  return createBoard(side, side, () => 1 + randomBelow(random, colours));
}

function search(board, width, { mirrored = false, ...options } = {}) {
  const roots = [variantOf(board, coloursByCount(board), mirrored)];
  const defaults = { roots, scoring: 2, goal: "score", choices: 5, thrift: 0, toBeat: -Infinity, forecaster, memory };
  const path = searchBeam({ ...defaults, maxWidth: width, widthFor: () => width, ...options });
  return path && playMoves(board, 2, mirrored ? unmirror(board, path.moves) : path.moves);
}

test("a beam that drops nothing finds the best line, in a mirror too", () => {
  for (const seed of range(30)) {
    const board = randomBoard(5, 3, seed);
    const { line } = searchExhaustively({ board, scoring: 2, goal: "score" }, Infinity);
    expect(search(board, 500, { choices: Infinity, mirrored: seed % 2 === 1 }).line.score).toBe(line.score);
  }
});

test("a narrow beam clears most random 15x15 boards, with a huge pop", () => {
  const lines = range(10).map((seed) => search(randomBoard(15, 5, seed), 60).line);
  expect(lines.filter(({ cleared }) => cleared).length).toBeGreaterThan(5);
  expect(lines.reduce((total, { score }) => total + score, 0) / lines.length).toBeGreaterThan(2500);
});

test("a score to beat ends a hopeless search early, and spares one that can reach it", () => {
  const board = randomBoard(12, 4, 1);
  const attempt = (toBeat) => {
    let visits = 0;
    const found = search(board, 40, { toBeat, watcher: { visited: () => visits++, weighed() {} } });
    return { visits, score: found?.line.score };
  };
  const free = attempt(-Infinity);
  expect(attempt(2 * free.score)).toEqual({ visits: 1, score: undefined });
  expect(attempt(free.score / 2).score).toBeGreaterThan(free.score / 2);
});

test("it narrows to fit its memory", () => {
  expect(hasMove(search(randomBoard(30, 9, 0), 10_000, { memory: new Int32Array(40_000) }).board)).toBe(false);
});

test("each position visited is its parent's after the move, even where the parent's board is no longer kept", () => {
  const visits = [];
  const watcher = {
    visited: (board, parent, move, score) => visits.push({ board: copyBoard(board), parent, move, score }),
    weighed() {},
  };
  search(randomBoard(12, 3, 0), 4, { watcher });
  expect(visits.some(({ parent }, node) => parent > 0 && node - parent > 60)).toBe(true);
  for (const { board, parent, move } of visits.slice(1)) {
    expect(playMoves(visits[parent].board, 2, [[move >> 5, move & 31]]).board.words.join()).toBe(board.words.join());
  }
});
