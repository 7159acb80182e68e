import { expect, test } from "vitest";
import { games } from "../../games/list.ts";
import { unwrap } from "../../platform/storage/store.ts";
import { contestName } from "../screens/run-names.ts";
import { resultShelf } from "./history.ts";
import { findGame, modeFor } from "./modes.ts";
import { contestKey, contestOf } from "./records.ts";

const REST = { id: "a", kind: "ordinary", help: [], score: 7, won: false, at: 0, day: "2027-01-02" };
const upgraded = (fields) => unwrap(resultShelf, [1, { ...REST, ...fields }]);

test.each([
  ["blitz", "Arcade", { mode: "arcade" }],
  ["blitz", "Classic", { mode: "classic" }],
  ["balloons", "Easy", { difficulty: "easy" }],
  ["balloons", "Medium", { difficulty: "medium" }],
  ["balloons", "Hard", { difficulty: "hard" }],
  ["drop", "Easy", { random: false, width: 8, height: 10, colours: 3 }],
  ["drop", "Normal, random", { width: 10, height: 12, colours: 4, random: true }],
  ["drop", "Standard", { width: 15, height: 15, colours: 5, random: false }],
  ["drop", "30x3, 9 colours", { width: 30, height: 3, colours: 9, random: false }],
  ["drop", "7x8, 2 colours, random", { width: 7, height: 8, colours: 2, random: true }],
  ["fenceline", "From level 1", { firstLevel: 1 }],
  ["fenceline", "From level 5", { firstLevel: 5 }],
])("a result of %s “%s” keeps its name, and competes with today's", (id, mode, options) => {
  const game = findGame(games, id);
  const result = upgraded({ game: id, mode });
  expect(contestKey(result)).toBe(contestKey({ ...contestOf(modeFor(game, options), options), version: 1 }));
  expect(contestName(game, result)).toBe(mode);
});

test.each([
  ["blitz", "Puzzle"],
  ["blitz", "Puzzle “My “own” one”"],
  ["drop", "Imported"],
])("a result on a fixed board of %s keeps its board and the name %s", (game, mode) => {
  const result = upgraded({ game, mode, board: "b" });
  expect([result.board, contestName(findGame(games, game), result)]).toEqual(["b", mode]);
});

test.each([
  ["blitz", "Longest streak"],
  ["blitz", "Most bubbles in one shot"],
  ["balloons", "Best combo"],
  ["balloons", "Balloons popped"],
  ["drop", "Largest group"],
  ["fenceline", "Top claim (%)"],
])("%s shows its feat “%s” under the same label", (game, label) => {
  const [[id, best]] = Object.entries(upgraded({ game, mode: "", feats: { [label]: 3 } }).feats);
  expect([findGame(games, game).text.feats[id](), best]).toEqual([label, 3]);
});

test("a result of someone's own fifth game loses nothing", () => {
  const result = upgraded({ game: "sides", mode: "Plain", feats: { "Best run": 2 } });
  expect(result).toMatchObject({ ...REST, mode: "main", title: "Plain", feats: { "Best run": 2 } });
});
