import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { randomBelow, randomStream } from "../../../core/random.ts";
import { copyBoard, createBoard, groupPoints, hasMove, isCleared, pop } from "../rules/board.ts";
import { readBoardFile } from "../rules/file/board-file.ts";
import { dealBoard } from "../rules/generator/deal.ts";
import { cellsOf } from "../rules/position.ts";
import { playMoves } from "./line.ts";
import { solve } from "./solve.ts";
import { runTask } from "./task.ts";

// The clock moves a little whenever it is read, so a search does the same work on any machine.
beforeEach(() => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 0.05));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const inThisThread = () => ({ ask: async (task) => runTask(task), close: vi.fn() });
const neverAnswering = () => ({ ask: () => new Promise(() => {}), close: vi.fn() });
const solved = (problem, milliseconds) =>
  solve({ scoring: 2, goal: "score", ...problem }, [inThisThread()], { milliseconds }).done;

function randomBoard(width, height, colours, seed) {
  const random = randomStream(String(seed), "test");
  return createBoard(width, height, () => 1 + randomBelow(random, colours));
}

/** Tries every cell of every position. */
function reference(board, scoring, known = new Map()) {
  const key = cellsOf(board).join("");
  if (known.has(key)) return known.get(key);
  const best = { score: isCleared(board) ? 1000 : 0, clearable: isCleared(board) };
  for (let cell = 0; cell < board.width * board.height; cell++) {
    const next = copyBoard(board);
    const size = pop(next, cell % board.width, Math.floor(cell / board.width));
    if (size === 0) continue;
    const rest = reference(next, scoring, known);
    best.score = Math.max(best.score, groupPoints(size, scoring) + rest.score);
    best.clearable ||= rest.clearable;
  }
  known.set(key, best);
  return best;
}

test("up to 5x5 it matches exhaustive search, and says rightly whether the board can be cleared", async () => {
  const side = fc.constantFrom(5, 4, 3, 2, 1);
  const shapes = fc.tuple(side, side, fc.integer({ min: 2, max: 5 }), fc.nat());
  await fc.assert(
    fc.asyncProperty(shapes, fc.constantFrom(1, 2), async (shape, scoring) => {
      const board = randomBoard(...shape);
      const { score, clearable } = reference(board, scoring);
      const solution = await solved({ board, scoring }, 1000);
      expect(solution).toMatchObject({ score, optimal: true, cleared: clearable, unclearable: !clearable });
      expect(playMoves(board, scoring, solution.moves).line.score).toBe(score);
    }),
    { numRuns: 150 },
  );
});

test("failing to clear a large board proves nothing, but the last bubble of a colour does", async () => {
  const hard = randomBoard(15, 15, 9, 1);
  expect(await solved({ board: hard }, 30)).toMatchObject({ cleared: false, unclearable: false, optimal: false });
  const doomed = createBoard(15, 15, (x, y) => (x === 7 && y === 7 ? 3 : 1 + ((x >> 1) % 2)));
  expect(await solved({ board: doomed }, 30)).toMatchObject({ cleared: false, unclearable: true });
});

test.each([
  [30, 30, 9],
  [30, 30, 2],
  [30, 2, 3],
  [1, 30, 2],
  [15, 15, 5],
])("on %ix%i with %i colours the line is legal, finished and rightly scored", async (width, height, colours) => {
  const board = randomBoard(width, height, colours, 2);
  const { moves, score, cleared } = await solved({ board, scoring: 1 }, 120);
  const end = playMoves(board, 1, moves);
  expect(end.line).toEqual({ moves, score, cleared });
  expect(hasMove(end.board)).toBe(false);
});

test("asked to clear, it gives up points for it; asked for points, it does not", async () => {
  // Joining the two blocks of A is worth more than the bonus, and strands the last B.
  const columns = ["A".repeat(30), "BB", "A".repeat(30), "B"];
  const board = createBoard(4, 30, (x, y) => " AB".indexOf(columns[x][y] ?? " "));
  const clearing = await solved({ board, goal: "clear" }, 50);
  const scoring = await solved({ board, goal: "score" }, 50);
  expect([clearing.cleared, scoring.cleared]).toEqual([true, false]);
  expect(scoring.score).toBeGreaterThan(clearing.score);
});

test("following hints clears a generated board, however short the search", async () => {
  const { board, line } = dealBoard({ width: 10, height: 12, colours: 5, random: false }, "hints");
  for (let known = line; hasMove(board); ) {
    const { moves } = await solved({ board, goal: "clear", known }, 8);
    pop(board, ...moves[0]);
    known = moves.slice(1);
  }
  expect(isCleared(board)).toBe(true);
});

test("it reports only improvements, and ends on the last", async () => {
  const scores = [];
  const problem = { board: randomBoard(15, 15, 5, 3), scoring: 2, goal: "score" };
  const { score } = await solve(problem, [inThisThread(), inThisThread()], {
    milliseconds: 100,
    onLine: (line) => scores.push(line.score),
  }).done;
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
  expect(scores.at(-1)).toBe(score);
});

test.each([
  ["stopped", ({ stop }) => stop()],
  ["out of time", () => vi.advanceTimersByTime(500)],
])("%s before any worker answers, it has a whole line, and closes the workers", async (_, end) => {
  const { board } = readBoardFile("aab\nabb\nccc");
  const searchers = [neverAnswering(), neverAnswering()];
  const solving = solve({ board, scoring: 2, goal: "score" }, searchers, { milliseconds: 500 });
  end(solving);
  const { moves, optimal } = await solving.done;
  expect([hasMove(playMoves(board, 2, moves).board), optimal]).toEqual([false, false]);
  for (const { close } of searchers) expect(close).toHaveBeenCalledOnce();
});

test("a worker's failure is passed on", async () => {
  const broken = { ask: () => Promise.reject(new Error("no memory")), close: vi.fn() };
  const problem = { board: randomBoard(9, 9, 3, 4), scoring: 2, goal: "score" };
  await expect(solve(problem, [broken], { milliseconds: 500 }).done).rejects.toThrow("no memory");
  expect(broken.close).toHaveBeenCalledOnce();
});
