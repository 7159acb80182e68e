import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ruleBookFor } from "../../core/modes.ts";
import { replay } from "../../core/replay.ts";
import { verifyRun } from "../../core/verify.ts";
import { games } from "../../games/list.ts";
import { ruleBooks } from "../../games/rule-books.ts";
import { memoryStorage } from "../../platform/storage/memory-storage.ts";
import { openArchive } from "./archive.ts";
import { importBackup } from "./backup.ts";

// A browser wrote these files. They stand for what players have stored, so they are never edited, only added to.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const stored = JSON.parse(fixture("storage-1.json"));

/** What stands today where version 1 held words. */
const HARD = { mode: "main", version: 1, options: { difficulty: "hard" }, feats: { bestCombo: 84, pops: 265 } };
const AS_IDS = {
  "popcade/blitz-sets/1c78qe21aibb2w": { name: 1 },
  "popcade/result/first": HARD,
  "popcade/result/second": HARD,
  "popcade/result/1ger37iehzrjz": { mode: "arcade", version: 1, feats: { longestStreak: 0, biggestShot: 0 } },
  "popcade/result/23a48sygnoqd8": { mode: "puzzle", version: 1, title: "First Pop", feats: { stars: 3 } },
};

async function archiveOf(storage) {
  const archive = openArchive(games, () => storage, expect.unreachable);
  await archive.catchUp();
  await Promise.all(archive.shelves.map((shelf) => archive.store.load(shelf)));
  return archive;
}

/** The archive as the next visit finds it. */
async function moved(released) {
  const storage = memoryStorage(released);
  await archiveOf(storage);
  expect({ ...storage.local() }).toEqual({});
  return archiveOf(storage);
}

async function imported(text) {
  const storage = memoryStorage();
  expect((await importBackup(await archiveOf(storage), text)).unreadable).toBe(0);
  return archiveOf(storage);
}

const databaseOf = (pages) => archiveOf(Object.assign(memoryStorage(), { pages: new Map(Object.entries(pages)) }));

function scoreOf(run) {
  const rules = ruleBookFor(ruleBooks, run);
  return rules.status(replay(rules, run).state).score;
}

const RELEASED_SHELVES = ["result", "replay", "save", "settings", "blitz-sets", "blitz-levels", "blitz-drafts"];

describe.each([
  ["released storage", () => moved(stored)],
  ["a released backup", () => imported(fixture("backup-1.json"))],
  ["the database", () => databaseOf(JSON.parse(fixture("database-1.json")))],
  ["a backup with values of version 2", () => imported(fixture("backup-1-values-2.json"))],
])("%s", (_, open) => {
  test("opens whole, with something on every released shelf", async () => {
    const { store, shelves, settings } = await open();
    const values = shelves.flatMap((shelf) => {
      expect(store.ids(shelf).length > 0, shelf.name).toBe(RELEASED_SHELVES.includes(shelf.name));
      return [...store.readAll(shelf)].map(([id, value]) => [`popcade/${shelf.name}/${id}`, value]);
    });
    values.push(["popcade/settings/all", settings.current.value]);
    const written = Object.entries(stored).map(([key, text]) => [key, JSON.parse(text)[1]]);
    for (const [key, value] of written) Object.assign(Object(value), AS_IDS[key]);
    expect(Object.fromEntries(values)).toMatchObject(Object.fromEntries(written));
  });

  test("has replays that come to their results' scores", async () => {
    const { history } = await open();
    expect(history.results.value.map(({ score }) => score).sort()).toEqual([0, 232, 2669, 2669]);
    for (const result of history.results.value) expect(scoreOf(history.replayOf(result))).toBe(result.score);
  });

  test("has saves that resume", async () => {
    const { saves } = await open();
    const waiting = games.flatMap(({ id }) => saves.waiting(id));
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

test("a save slot of version 1 that two tabs share opens with both runs", async () => {
  const { saves } = await moved(JSON.parse(fixture("shared-slot-1.json")));
  expect(saves.waiting("blitz").map(({ run }) => [run.seed, run.actions.length])).toEqual([
    ["first", 2],
    ["second", 1],
  ]);
});

test("a journal that a closing page left opens with its change", async () => {
  const { settings } = await archiveOf(memoryStorage(JSON.parse(fixture("journal-1.json"))));
  expect(settings.current.value).toMatchObject({ muted: true, scheme: "dark" });
});
