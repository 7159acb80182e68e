import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { replay } from "../../core/replay.ts";
import { verifyRun } from "../../core/verify.ts";
import { games } from "../../games/list.ts";
import { memoryStorage } from "../../platform/storage/memory-storage.ts";
import { openLibrary } from "./archive.ts";
import { importBackup } from "./backup.ts";

// A browser wrote these files. They stand for what players have stored, so they are never edited, only added to.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const stored = JSON.parse(fixture("storage-1.json"));
const ruleBooks = games.map(({ rules }) => rules);

const libraryOf = (storage) => openLibrary(games, () => storage, expect.unreachable);

function imported(text) {
  const library = libraryOf(memoryStorage());
  expect(importBackup(library.store, library.shelves, text).unreadable).toBe(0);
  return library;
}

function scoreOf(run) {
  const rules = ruleBooks.find(({ game }) => game === run.game);
  return rules.status(replay(rules, run).state).score;
}

describe.each([
  ["storage", () => libraryOf(Object.assign(memoryStorage(), stored))],
  ["a backup", () => imported(fixture("backup-1.json"))],
])("%s of version 1", (_, open) => {
  test("opens whole, with something on every shelf", () => {
    const { store, shelves } = open();
    const values = shelves.flatMap((shelf) => {
      expect(store.ids(shelf), shelf.name).not.toEqual([]);
      return [...store.readAll(shelf)].map(([id, value]) => [`popcade/${shelf.name}/${id}`, value]);
    });
    const written = Object.entries(stored).map(([key, text]) => [key, JSON.parse(text)[1]]);
    expect(Object.fromEntries(values)).toMatchObject(Object.fromEntries(written));
  });

  test("has replays that come to their results' scores", () => {
    const { history } = open();
    expect(
      history
        .results()
        .map(({ score }) => score)
        .sort(),
    ).toEqual([0, 232, 2669, 2669]);
    for (const result of history.results()) expect(scoreOf(history.replayOf(result))).toBe(result.score);
  });

  test("has saves that resume", () => {
    const { saves } = open();
    const waiting = ruleBooks.flatMap(({ game }) => saves.waiting(game));
    expect(waiting.map(({ run }) => [run.game, run.kind, scoreOf(run)])).toEqual([
      ["blitz", "puzzle", 0],
      ["drop", "ordinary", 4],
      ["fenceline", "challenge", 0],
    ]);
    expect(scoreOf(waiting[2].rival.run)).toBe(254_310);
  });
});

test("an unchecked link of version 1 opens", async () => {
  expect(await verifyRun(ruleBooks, fixture("unchecked-link-1.txt"))).toMatchObject({
    score: 2669,
    checked: false,
    play: { run: { game: "balloons", seed: "golden Hard", options: { difficulty: "hard" } } },
  });
});

test("a save slot of version 1 that two tabs share opens with both runs", () => {
  const { saves } = libraryOf(Object.assign(memoryStorage(), JSON.parse(fixture("shared-slot-1.json"))));
  expect(saves.waiting("blitz").map(({ run }) => [run.seed, run.actions.length])).toEqual([
    ["first", 2],
    ["second", 1],
  ]);
});
