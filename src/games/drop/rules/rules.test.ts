import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { playWith } from "../../../core/bot.ts";
import { act, isOver, startPlay } from "../../../core/play.ts";
import { replay } from "../../../core/replay.ts";
import { decodeRun, encodeRun, fitToRules } from "../../../core/run-codec.ts";
import { endingText } from "../../../platform/text/game-text.ts";
import { createBot } from "../bot/bot.ts";
import { text } from "../text/en.ts";
import { books } from "./books.ts";
import { readBoardFile } from "./file/board-file.ts";
import { writeGameId } from "./file/game-id.ts";
import { DEFAULT_OPTIONS } from "./options.ts";
import { columnsOf } from "./position.ts";
import { actionOf, moveOf, rules } from "./rules.ts";

const playOn = (file) => startPlay(rules, { seed: "", options: { id: writeGameId(readBoardFile(file)) } });

const side = fc.integer({ min: 3, max: 9 });
const recipes = fc.record({ width: side, height: side, colours: fc.integer({ min: 2, max: 5 }), random: fc.boolean() });
const games = fc.tuple(recipes, fc.string()).map(([options, seed]) => {
  const play = startPlay(rules, { options, seed });
  playWith(play, createBot(seed));
  return play;
});

test.each([
  [2, 0],
  [3, 1],
  [4, 4],
  [12, 100],
])("a group of %i is worth %i", (size, points) => {
  const play = playOn(`${"1".repeat(size)}2`);
  act(play, actionOf([0, 0]));
  expect(rules.status(play.state)).toEqual({
    score: points,
    ending: { won: false, id: "noMoves", count: 1 },
  });
  expect(endingText(text, rules.status(play.state).ending)).toBe("No moves left, with 1 bubble to go.");
});

test("s1 boards pay (n - 1)², and an empty board pays 1,000", () => {
  const play = playOn("4x1c3s1:1,1,1,1");
  act(play, actionOf([2, 0]));
  expect(rules.status(play.state)).toMatchObject({ score: 1009, ending: { won: true } });
});

test("bubbles fall, and then empty columns close to the left", () => {
  const play = playOn("2134\n1124\n3122");
  act(play, actionOf([1, 1]));
  expect(columnsOf(play.state.board)).toEqual([
    [3, 2],
    [2, 2, 3],
    [2, 4, 4],
  ]);
});

test("lone bubbles, empty cells and numbers off the board are refused", () => {
  const play = playOn("1..\n122");
  const before = structuredClone(play.state);
  for (const action of [actionOf([1, 1]), actionOf([3, 0]), actionOf([0, 2]), -1, 0.5, 960, 2 ** 28]) {
    expect(act(play, action)).toBe(false);
  }
  expect(act(playOn("12\n33"), actionOf([0, 1]))).toBe(false);
  expect(play.state).toEqual(before);
});

/** Grows a set of cells until it stops growing. */
function naiveGroup(columns, [startX, startY]) {
  const group = new Set([`${startX},${startY}`]);
  for (let size = 0; size < group.size; ) {
    size = group.size;
    columns.forEach((column, x) => {
      column.forEach((colour, y) => {
        const touches = [`${x - 1},${y}`, `${x + 1},${y}`, `${x},${y - 1}`, `${x},${y + 1}`].some((key) =>
          group.has(key),
        );
        if (touches && colour === columns[startX][startY]) group.add(`${x},${y}`);
      });
    });
  }
  return group;
}

test("each pop takes the group that a naive search finds, and closes only the columns that it empties", () => {
  fc.assert(
    fc.property(games, ({ run }) => {
      const play = replay(rules, run, 0);
      for (const action of run.actions) {
        const before = columnsOf(play.state.board);
        const events = [];
        act(play, action, events);
        const group = naiveGroup(before, moveOf(action));
        expect(events[0].group.map(String).sort()).toEqual([...group].sort());
        const fallen = before.map((column, x) => column.filter((_, y) => !group.has(`${x},${y}`)));
        expect(columnsOf(play.state.board)).toEqual(fallen.filter((column) => column.length > 0));
      }
    }),
  );
});

test("undo then redo is the identity, however far back", () => {
  fc.assert(
    fc.property(games, fc.nat(), ({ run, state }, steps) => {
      const position = steps % run.actions.length;
      const play = replay(rules, run, position);
      expect(isOver(play)).toBe(false);
      for (const action of run.actions.slice(position)) act(play, action);
      expect([play.state, play.run]).toEqual([state, run]);
    }),
  );
});

test("a stored run replays to the same state", () => {
  fc.assert(
    fc.property(games, ({ run, state }) => {
      expect(replay(rules, fitToRules(books, decodeRun(encodeRun(run))).run).state).toEqual(state);
    }),
  );
});

test.each([
  [DEFAULT_OPTIONS, true],
  [{ id: "2x1c3s2:1,1" }, true],
  [{ ...DEFAULT_OPTIONS, width: 31 }, false],
  [{ ...DEFAULT_OPTIONS, height: 2 }, false],
  [{ ...DEFAULT_OPTIONS, colours: 10 }, false],
  [{ id: "2x1c3s2:1" }, false],
  [{ id: "RR" }, false],
])("options %j are valid: %s", (options, valid) => {
  expect(v.is(rules.options, options)).toBe(valid);
});
