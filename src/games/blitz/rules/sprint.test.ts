import { expect, test } from "vitest";
import { range } from "../../../core/numbers.ts";
import { act, isOver, startPlay } from "../../../core/play.ts";
import { MAX_AIM, shotAt } from "./aim.ts";
import { boardFromRows } from "./board.ts";
import { sprintRules } from "./books.ts";
import { isBanked, landingCell } from "./rules.ts";

const start = (twist?) => startPlay(sprintRules, { seed: "sprint", options: { mode: "sprint", twist } });

/** Two reds at the right, from which `hanging` hangs. A red shot beside them pops three. */
function shootAtReds(hanging, offWall, twist?) {
  const play = start(twist);
  Object.assign(play.state, { board: boardFromRows(["1-------00", ...hanging], 14), loaded: 0 });
  const aim = range(2 * MAX_AIM)
    .map((index) => index - MAX_AIM)
    .find((any) => {
      const path = [];
      return landingCell(play.state, any, path) === 7 && isBanked(path) === offWall;
    });
  const events = [];
  act(play, shotAt(aim), events);
  const extras = events.filter(({ type }) => type === "bigDrop" || type === "bankShot");
  return [play.state.score, ...extras.map(({ type, points }) => `${type} ${points}`)];
}

const THREE = ["--------2", "--------22"];
const FOUR = [...THREE, "--------2"];

test("a drop of four pays 30 extra for each, and a drop of three nothing", () => {
  expect(shootAtReds(THREE, false)).toEqual([3 * 12 + 3 * 18]);
  expect(shootAtReds(FOUR, false)).toEqual([3 * 12 + 4 * 18 + 120, "bigDrop 120"]);
});

test("a shot off the wall doubles all that it scores", () => {
  expect(shootAtReds(FOUR, true)).toEqual([2 * 228, "bigDrop 120", "bankShot 228"]);
});

test("twists change what pays", () => {
  expect(shootAtReds([], true, "bankHoliday")).toEqual([5 * 36, "bankShot 144"]);
  expect(shootAtReds(THREE, false, "avalanche")).toEqual([150]);
});

test("it ends with the fortieth shot, which brings no row", () => {
  const play = start();
  Object.assign(play.state, { shots: 38, countdown: 2, loaded: 7, next: 6 });
  act(play, shotAt(0));
  expect(isOver(play)).toBe(false);
  const events = [];
  play.state.loaded = 6;
  act(play, shotAt(300), events);
  expect(events.map(({ type }) => type)).toEqual(["fired", "landed", "outOfShots"]);
  expect(sprintRules.status(play.state).ending).toEqual({ id: "outOfShots", won: true, count: 40 });
});
