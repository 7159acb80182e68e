import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { InputError } from "../../core/input-error.ts";
import { range } from "../../core/numbers.ts";
import { act, startPlay } from "../../core/play.ts";
import { memoryStorage } from "../../platform/storage/memory-storage.ts";
import { explained } from "../../platform/text/explained.ts";
import { createLiveRun } from "../play/live-run.ts";
import { openArchive } from "./archive.ts";
import "../text/en.ts";
import { exportBackup, importBackup } from "./backup.ts";
import { dailyResult, dailyStreak } from "./daily.ts";
import { finishRun } from "./finish.ts";

/** A toy game: each action scores its last three digits, and 0 ends it. */
const rules = {
  game: "sum",
  mode: "main",
  version: 1,
  options: v.object({ padding: v.string() }),
  start: () => ({ score: 0, over: false }),
  act: (state, action) => Boolean(Object.assign(state, { score: state.score + (action % 1000), over: action === 0 })),
  isOver: ({ over }) => over,
  status: ({ score }) => ({ score }),
};
const mode = { rules, streakBonus: (_, days) => days - 1 };
const options = { padding: "" };

function tab(storage) {
  const troubles = [];
  const archive = openArchive(
    [{ modes: [mode] }],
    () => storage,
    (trouble) => troubles.push(trouble),
  );
  const finish = (id, score, start = {}, minute = 0) => {
    const play = startPlay(rules, { id, seed: "s", options, ...start });
    for (const action of [score].flat()) act(play, action);
    act(play, 0);
    return finishRun(archive, mode, play, new Date(2027, 0, 2, 0, minute));
  };
  return { ...archive, troubles, finish };
}
const scoresIn = (storage) => tab(storage).history.results.value.map(({ score }) => score);

describe("results", () => {
  test("a best has to beat the best before it", () => {
    const { finish } = tab(memoryStorage());
    const finishes = [10, 30, 30, 20].map((score, index) => finish(`r${index}`, score));
    expect(finishes.map(({ isNewBest }) => isNewBest)).toEqual([true, true, false, false]);
    expect(finishes.map(({ best }) => best)).toEqual([10, 30, 30, 30]);
  });

  test("scores under different rules versions or options do not compete", () => {
    const { finish } = tab(memoryStorage());
    finish("a", 50);
    const others = [finish("b", 1, { version: 2 }), finish("c", 2, { options: { padding: "x" } })];
    expect(others.map(({ best }) => best)).toEqual([1, 2]);
  });

  test("the streak bonus is added to the record, and not to the score", () => {
    const { finish } = tab(memoryStorage());
    finish("a", 5, {}, -24 * 60);
    expect(finish("b", 10)).toMatchObject({ streakDays: 2, best: 11, result: { score: 10, bonus: 1 } });
  });

  test("two tabs lose no result, and count one run once", () => {
    const storage = memoryStorage();
    const [one, other] = [tab(storage), tab(storage)];
    expect([one, other].map(({ history }) => history.results.value)).toEqual([[], []]);
    one.finish("a", 1);
    other.finish("b", 2, {}, 1);
    expect(other.finish("a", 50).result.help).toEqual(["practice"]);
    expect(scoresIn(storage)).toEqual([1, 2]);
  });

  test("the first finish of a daily challenge counts, and later ones are practice", () => {
    const { finish, history } = tab(memoryStorage());
    const daily = { kind: "daily", seed: "daily-2027-01-02" };
    finish("a", 5, { kind: "daily", seed: "daily-2027-01-01" });
    finish("b", 10, daily);
    expect(finish("c", 99, daily)).toMatchObject({ isNewBest: false, result: { help: ["practice"] } });
    expect(dailyResult(history.results.value, "sum", "2027-01-02").score).toBe(10);
    expect(dailyStreak(history.results.value, "2027-01-02")).toBe(2);
  });

  test("when space runs short, only replays that are neither a best nor recent go", () => {
    const storage = memoryStorage(24_000);
    const { finish, history, troubles } = tab(storage);
    const idleMoves = Array(500).fill(1000);
    for (const index of range(40)) finish(`r${index}`, [index === 2 ? 500 : 1, ...idleMoves], {}, index);
    const kept = history.results.value.filter(history.replayOf).map(({ id }) => id);
    expect(scoresIn(storage)).toHaveLength(40);
    expect(kept).toEqual(expect.arrayContaining(["r2", "r35", "r36", "r37", "r38", "r39"]));
    expect(kept).not.toContain("r0");
    expect(troubles).toEqual([]);
  });
});

describe("a run in hand", () => {
  const begin = ({ saves }, id = "a") =>
    createLiveRun(saves, rules, { run: startPlay(rules, { id, seed: "s", options }).run });
  const resume = ({ saves }) => createLiveRun(saves, rules, saves.read("sum", "ordinary"));

  test("resumes exactly, with what could be redone", () => {
    const storage = memoryStorage();
    const live = begin(tab(storage));
    for (const action of [1, 2, 3]) live.act(action);
    live.undo(2);
    const resumed = resume(tab(storage));
    expect(resumed.play).toEqual(live.play);
    resumed.redo();
    resumed.redo();
    expect(resumed.play.run).toMatchObject({ actions: [1, 2, 3], help: ["undo"] });
  });

  test("is practice once its finish has been undone", () => {
    const live = begin(tab(memoryStorage()));
    live.act(0);
    live.undo(1);
    expect(live.play.run.help).toEqual(["practice"]);
  });

  test("resumes with the line of its last hint", () => {
    const storage = memoryStorage();
    const live = begin(tab(storage));
    live.act(1);
    live.hints.note([2, 0]);
    live.hints.note([3, 0]);
    live.hints.note();
    expect(resume(tab(storage)).hints.line).toEqual([1, 3, 0]);
  });

  test("undone after its finish, leaves alone the game that another tab has begun", () => {
    const storage = memoryStorage();
    const finished = begin(tab(storage));
    finished.act(0);
    begin(tab(storage), "b").act(7);
    finished.undo(1);
    finished.act(1);
    expect(resume(tab(storage)).play.run).toMatchObject({ id: "b", actions: [7] });
  });

  test("played on after another tab has replaced it, loses neither run", () => {
    const storage = memoryStorage();
    const waiting = () =>
      tab(storage)
        .saves.waiting("sum")
        .map(({ run }) => [run.id, ...run.actions]);
    const first = begin(tab(storage));
    first.act(1);
    tab(storage).saves.discard(first.play.run);
    begin(tab(storage), "b").act(7);
    first.save();
    expect(waiting()).toEqual([["b", 7]]);
    first.act(2);
    expect(waiting()).toEqual([
      ["a", 1, 2],
      ["b", 7],
    ]);
    tab(storage).finish("a", 3);
    expect([waiting(), scoresIn(storage)]).toEqual([[["b", 7]], [3]]);
  });

  test("an idle tab never overwrites a busy one, and catches up with it", () => {
    const storage = memoryStorage();
    const idle = begin(tab(storage));
    resume(tab(storage)).act(7);
    idle.save();
    expect([idle.catchUp(), idle.play.state.score]).toEqual([true, 7]);
  });
});

describe("backups", () => {
  function filled(prefix) {
    const storage = memoryStorage();
    const archive = tab(storage);
    for (const index of range(3)) archive.finish(`${prefix}${index}`, index + 1, {}, index);
    archive.saves.write({ run: startPlay(rules, { id: `${prefix}-waiting`, seed: "s", options }).run });
    return { storage, text: exportBackup(archive.store, archive.shelves) };
  }
  function importInto(storage, text) {
    const { store, shelves } = tab(storage);
    return importBackup(store, shelves, text);
  }
  const backup = filled("a");

  test("restore everything to an empty device, also as Windows saves them", () => {
    const storage = memoryStorage();
    importInto(storage, `\ufeff${JSON.stringify(JSON.parse(backup.text), null, 2).replaceAll("\n", "\r\n")}`);
    expect({ ...storage }).toEqual({ ...backup.storage });
  });

  test("merge without overwriting, and change nothing the second time", () => {
    const { storage } = filled("b");
    const before = { ...storage };
    expect(importInto(storage, backup.text)).toEqual({ added: 6, differing: 1, unreadable: 0, unsaved: 0 });
    expect({ ...storage }).toMatchObject(before);
    const merged = { ...storage };
    expect(importInto(storage, backup.text).added).toBe(0);
    expect({ ...storage }).toEqual(merged);
  });

  test.each([
    [backup.text.slice(0, -9), "cut off"],
    [backup.text.replace('"version":1', '"version":2'), "newer version"],
    ['{"hello":1}', "not a Popcade backup"],
    [" ".repeat(16_000_001), "the limit is 16 MB"],
  ])("name what is wrong (%#)", async (text, cause) => {
    expect(await explained(() => importInto(memoryStorage(), text))).toContain(cause);
  });

  test("10,000 mutations each import or are refused, and never change what was stored", () => {
    const before = { ...filled("b").storage };
    const edit = fc.tuple(fc.nat(backup.text.length), fc.nat(3), fc.stringMatching(/^[\w"{}[\],:.-]{0,2}$/));
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.array(fc.noBias(edit), { minLength: 1, maxLength: 2 }), (edits) => {
        const text = edits.reduce(
          (sofar, [at, cut, added]) => sofar.slice(0, at) + added + sofar.slice(at + cut),
          backup.text,
        );
        const storage = Object.assign(memoryStorage(), before);
        try {
          outcomes.add(importInto(storage, text).unreadable > 0 ? "in part" : "whole");
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          outcomes.add("refused");
          return Object.keys(storage).length === Object.keys(before).length;
        }
        const { history, saves, troubles } = tab(storage);
        history.results.value.map(history.replayOf);
        saves.waiting("sum");
        return troubles.length === 0 && Object.entries(before).every(([key, value]) => storage[key] === value);
      }),
      { numRuns: 10_000 },
    );
    expect([...outcomes].sort()).toEqual(["in part", "refused", "whole"]);
  });
});
