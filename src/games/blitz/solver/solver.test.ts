import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../core/numbers.ts";
import { anyLevel } from "../levels/any-level.ts";
import { startOf } from "../levels/level.ts";
import { aimOf, MAX_AIM, SWAP, shotAt } from "../rules/aim.ts";
import { puzzleRules } from "../rules/books.ts";
import { landingCell, settle } from "../rules/rules.ts";
import { copyState, type State } from "../rules/state.ts";
import { humanAim, openingsOf } from "./openings.ts";
import { planOf } from "./plan.ts";
import { type Line, search, shotsIn, solve } from "./solver.ts";

const HOUSE = { rows: ["00112233", "0415263", "54400116"] };
const quickly = (positions: number): boolean => positions >= 120;

/** The cells that eleven aims in a row land in, found by trying every aim. */
function humanCells(state: State): Set<number> {
  const cells = range(2 * MAX_AIM + 1).map((index) => landingCell(state, index - MAX_AIM));
  return new Set(cells.filter((cell, index) => range(11).every((step) => cells[index + step] === cell)));
}

function clearsWithin(state: State, shots: number): boolean {
  if (state.outcome || shots === 0) return state.outcome === "won";
  return [...humanCells(state)].some((cell) =>
    [false, true].some((swaps) => {
      const after = copyState(state);
      if (swaps) puzzleRules.act(after, SWAP, []);
      settle(after, cell, []);
      return clearsWithin(after, shots - 1);
    }),
  );
}

test("the solver considers exactly the cells that have a window of 1° or more", () => {
  fc.assert(
    fc.property(anyLevel({ maxColumns: 12, maxRows: 10, symbols: "--0" }), (level) => {
      const state = startOf(level);
      const considered = [...openingsOf(state)].filter(([, windows]) => humanAim(state, windows) !== undefined);
      expect(new Set(considered.map(([cell]) => cell))).toEqual(humanCells(state));
    }),
  );
});

test("a line clears the board, even if every shot is half a degree out", () => {
  fc.assert(
    fc.property(anyLevel({ maxColumns: 9, maxRows: 4, symbols: "-0123" }), (level) => {
      const line = solve(startOf(level), quickly);
      expect(line).toBeDefined();
      for (const error of [-5, 0, 5]) {
        const state = startOf(level);
        for (const action of line ?? []) {
          expect(puzzleRules.act(state, action === SWAP ? SWAP : shotAt(aimOf(action) + error), [])).toBe(true);
        }
        expect(state.outcome).toBe("won");
      }
    }),
    { numRuns: 25 },
  );
});

test("on small boards the search ends by itself, and no shorter line exists", () => {
  fc.assert(
    fc.property(anyLevel({ maxColumns: 3, maxRows: 2, symbols: "0011-" }), (level) => {
      const line = [...search(startOf(level))].at(-1) as Line;
      fc.pre(shotsIn(line) <= 4);
      expect(clearsWithin(startOf(level), shotsIn(line) - 1)).toBe(false);
    }),
    { numRuns: 8 },
  );
});

test("a board that is lost whatever is done has no line", () => {
  const rows = range(12).map((row) => (row % 2 ? "4567" : "01230").slice(0, 4 - (row % 2)));
  expect(solve(startOf({ rows }), () => false)).toBeUndefined();
});

test("searching leaves the state alone, and swapping first changes no shot", () => {
  const state = startOf(HOUSE);
  const line = solve(state, quickly);
  expect(state).toEqual(startOf(HOUSE));
  puzzleRules.act(state, SWAP, []);
  expect(solve(state, quickly)?.filter(Boolean)).toEqual(line?.filter(Boolean));
});

test("a plan gives hints along its line, and none off it", () => {
  const state = startOf(HOUSE);
  const line = solve(state, quickly) as Line;
  const plan = planOf(state, line);
  const strayed = copyState(state);
  puzzleRules.act(strayed, shotAt(MAX_AIM), []);
  expect(plan(strayed)).toBeUndefined();

  for (let hint = plan(state); hint; hint = plan(state)) {
    expect(state.shots + hint.shotsToClear).toBe(shotsIn(line));
    if (state.loaded !== hint.ammo) puzzleRules.act(state, SWAP, []);
    puzzleRules.act(state, shotAt(hint.aim), []);
  }
  expect(state.outcome).toBe("won");
});
