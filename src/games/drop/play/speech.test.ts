import { expect, test } from "vitest";
import { act, startPlay } from "../../../core/play.ts";
import { actionOf, rules } from "../rules/rules.ts";
import { describeBoard, describeCell, describeColumn, describeHint, describePop, describeUndo } from "./speech.ts";

const start = () => startPlay(rules, { seed: "", options: { id: "3x3c3s2:1,1,3,2,3,3,1,1,3" } });

test("a board, a column and a cell are each said in whole sentences", () => {
  const { state } = start();
  expect(describeBoard(state)).toBe("Score 0. 3 columns with 4 red, 1 yellow, 4 blue. 3 groups, the largest of 4.");
  expect(describeColumn(state.board, 0)).toBe("Column 1, from the bottom: red, yellow, red.");
  expect(describeCell(state, [0, 0])).toBe("red, group of 2, worth 0. Column 1, row 1.");
  expect(describeCell(state, [0, 1], "cursorAfterMove")).toBe("Now on yellow, alone. Column 1, row 2.");
  expect(describeHint(state, [2, 0])).toBe("Hint: blue, group of 4, worth 4. Column 3, row 1.");
  expect(describeUndo(state)).toBe("Undone. Score 0, 9 bubbles left.");
});

test.each([
  [[0, 0], "Popped 2 red for 0. Score 0, 7 bubbles left."],
  [[2, 0], "Popped 4 blue for 4. 1 column emptied. Score 4, 5 bubbles left."],
])("a pop at %j mentions columns only if it empties one", (move, words) => {
  const play = start();
  const pops = [];
  act(play, actionOf(move), pops);
  expect(describePop(pops[0], play.state)).toBe(words);
});
