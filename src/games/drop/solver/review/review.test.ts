import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { randomBelow, randomStream } from "../../../../core/random.ts";
import { copyBoard, createBoard, hasMove, pop } from "../../rules/board.ts";
import { readBoardFile } from "../../rules/file/board-file.ts";
import { dealBoard } from "../../rules/generator/deal.ts";
import { groupsOf } from "../../rules/position.ts";
import { searchExhaustively } from "../exhaustive.ts";
import { playMoves } from "../line.ts";
import { runTask } from "../task.ts";
import { causeOf, costliest, costOf, lastClear } from "./findings.ts";
import { searchSpots } from "./search.ts";
import { learn, startReview, tryMove } from "./spot.ts";

// The clock moves a little whenever it is read, so a search does the same work on any machine.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 0.25));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const inThisThread = () => ({ ask: async (task) => runTask(task), close: vi.fn() });
const searched = (spots, milliseconds, onProgress?) =>
  searchSpots(spots, [inThisThread(), inThisThread()], { milliseconds, onProgress }).done;

function randomGame(start, seed) {
  const [board, random, moves] = [copyBoard(start), randomStream(String(seed), "moves"), []];
  for (let groups = groupsOf(board); groups.length > 0; groups = groupsOf(board)) {
    moves.push(groups[randomBelow(random, groups.length)][0]);
    pop(board, ...moves.at(-1));
  }
  return moves;
}

function expectBacked({ board, scoring }, spots) {
  for (const { path, best, clear, before } of spots) {
    for (const line of clear ? [best, clear] : [best]) {
      const end = playMoves(board, scoring, line.moves);
      expect(end.line).toEqual(line);
      expect(hasMove(end.board)).toBe(false);
      expect(line.moves.slice(0, path.moves.length)).toEqual(path.moves);
    }
    expect(clear?.cleared).not.toBe(false);
    expect(best.score).toBeLessThanOrEqual(before?.best.score ?? best.score);
  }
}

test("up to 5x5 it equals exhaustive search at every move, and says that it is proved", async () => {
  const side = fc.constantFrom(5, 4, 3, 2);
  const shapes = fc.tuple(side, side, fc.integer({ min: 2, max: 5 }), fc.nat(), fc.constantFrom(1, 2));
  await fc.assert(
    fc.asyncProperty(shapes, async ([width, height, colours, seed, scoring]) => {
      const random = randomStream(String(seed), "test");
      const start = { board: createBoard(width, height, () => 1 + randomBelow(random, colours)), scoring };
      const spots = startReview(start, randomGame(start.board, seed));
      await searched(spots, 1000);
      expectBacked(start, spots);
      for (const { board, path, best, clear, optimal, unclearable } of spots) {
        const { line, clearable } = searchExhaustively({ board, scoring, goal: "score" }, 1e6);
        expect([best.score, optimal]).toEqual([path.score + line.score, true]);
        expect([clear !== undefined, !unclearable]).toEqual([clearable, clearable]);
      }
    }),
    { numRuns: 60 },
  );
});

test("at every moment of a search, figures only grow, never rise along the game, and end on its own score", async () => {
  const start = { ...dealBoard({ width: 8, height: 8, colours: 4, random: false }, "review"), scoring: 2 };
  const played = randomGame(start.board, 1);
  const spots = startReview(start, played);
  const history = [];
  await searched(spots, 400, () => history.push(spots.map(({ best }) => best.score)));
  for (const [moment, figures] of history.entries()) {
    expect(figures).toEqual(figures.toSorted((a, b) => b - a));
    expect(figures.at(-1)).toBe(playMoves(start.board, 2, played).line.score);
    expect(figures.every((figure, move) => figure >= (history[moment - 1]?.[move] ?? 0))).toBe(true);
  }
  expect(history.at(-1)[1]).toBeGreaterThan(history[0][1]);
  expect(spots[0].optimal).toBe(false);

  const tries = groupsOf(start.board).map(([move]) => tryMove(spots[0], move));
  expect(tries).toContain(spots[1]);
  await searched(tries, 100);
  expectBacked(start, [...spots, ...tries]);
});

test("a line found late improves the positions before it, and another order of the same pops costs nothing", () => {
  const start = readBoardFile("ddcc\naaaa\nbbbb\naaaa");
  const [left, right, middle, floor] = [
    [0, 3],
    [2, 3],
    [0, 1],
    [0, 0],
  ];
  const late = startReview(start, [right, left]);
  learn(late[2], [middle, floor]);
  expect(late.map(({ best }) => best.score)).toEqual([1040, 1040, 1040]);

  const early = startReview(start, [right, left]);
  learn(early[0], [left, right, middle, floor]);
  expect(early.map(({ best }) => best.score)).toEqual([1040, 1040, 1040]);
});

test.each([
  ["aa.\nbba", [0, 1], { id: "stranded" }],
  ["aaaa\nbbbb\naaaa", [0, 0], { id: "spent", from: 8, to: 4 }],
  ["aaaa\nbbbb\naaaa", [0, 1], undefined],
])("the cause in %j after %j is %j", async (grid, move, cause) => {
  const spots = startReview(readBoardFile(grid), [move]);
  await searched(spots, 100);
  expect(causeOf(spots[1])).toEqual(cause && expect.objectContaining(cause));
  expect(costOf(spots[1]) > 0).toBe(cause !== undefined);
  expect(costliest(spots)).toEqual(cause ? [spots[1]] : []);
  expect(lastClear(spots)).toBe(spots[cause?.id === "stranded" ? 0 : 1]);
});

test("stopping closes the searchers, and a later search takes up the proofs that were cut short", async () => {
  const spots = startReview(readBoardFile("aaaa\nbbbb\naaaa"), [[0, 0]]);
  const silent = { ask: () => new Promise(() => {}), close: vi.fn() };
  const search = searchSpots(spots, [silent], { milliseconds: 1000 });
  search.stop();
  await search.done;
  expect(silent.close).toHaveBeenCalledOnce();
  await searched(spots, 100);
  expect(spots.every(({ optimal }) => optimal)).toBe(true);
});
