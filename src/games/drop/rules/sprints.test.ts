import { expect, test } from "vitest";
import { playWith } from "../../../core/bot.ts";
import { startPlay } from "../../../core/play.ts";
import { createBot } from "../bot/bot.ts";
import { hasMove } from "./board.ts";
import { readBoardFile } from "./file/board-file.ts";
import { pointsAt } from "./points.ts";
import { actionOf, sprintRules } from "./rules.ts";

/** What each move pays under a twist, which is also what it was said to be worth. */
function payments(twist, grid, moves) {
  const { state } = startPlay(sprintRules, { seed: "test", options: { mode: "sprint", twist } });
  state.board = readBoardFile(grid).board;
  return moves.map((move) => {
    const [before, promised] = [state.score, pointsAt(state, move)];
    expect(sprintRules.act(state, actionOf(move), [])).toBe(true);
    expect(state.score - before).toBe(promised);
    return promised;
  });
}

const corner = (count) => Array(count).fill([0, 0]);

test("in Gold rush, yellow pays five times", () => {
  expect(payments("goldRush", "YYYYRRRRB", corner(2))).toEqual([20, 4]);
});

test("in Streak, pops of one colour multiply up to five times, and another colour starts again", () => {
  const grid = `${"RRRBG".repeat(6)}`;
  const reds = [0, 2, 4, 6, 8, 10].map((x) => [x, 0]);
  expect(payments("streak", grid, reds)).toEqual([1, 2, 3, 4, 5, 5]);
  expect(payments("streak", "RRRBBBRRRG", corner(3))).toEqual([1, 1, 1]);
});

test("in Clean sweep, each column that a pop empties pays 50", () => {
  expect(payments("sweep", "R.B\nRRR", corner(1))).toEqual([4 + 2 * 50]);
});

test("Ten pops ends after ten, with groups still there", () => {
  const play = startPlay(sprintRules, { seed: "test", options: { mode: "sprint", twist: "tenPops" } });
  playWith(play, createBot("test"));
  expect([play.run.actions.length, hasMove(play.state.board)]).toEqual([10, true]);
  expect(sprintRules.status(play.state).ending).toEqual({ id: "outOfPops", won: true, count: 10 });
});
