import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { InputError } from "../../core/input-error.ts";
import { range } from "../../core/numbers.ts";
import { act, startPlay } from "../../core/play.ts";
import { memoryStorage, settled } from "../../platform/storage/memory-storage.ts";
import { explained } from "../../platform/text/explained.ts";
import { createLiveRun } from "../play/live-run.ts";
import { openArchive } from "./archive.ts";
import "../text/en.ts";
import { exportBackup, importBackup } from "./backup.ts";
import { dailyStreak } from "./daily/streak.ts";
import { finishRun } from "./finish.ts";
import { runToText } from "./stored-run.ts";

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

/** A tab that opens once the others have had their say. */
async function tab(storage) {
  await settled();
  const troubles = [];
  const archive = openArchive(
    [{ modes: [mode] }],
    () => storage,
    (trouble) => troubles.push(trouble),
    (refusal) => troubles.push(`refused: ${refusal}`),
  );
  await archive.catchUp();
  const finish = (id, score, start = {}, minute = 0) => {
    const play = startPlay(rules, { id, seed: "s", options, ...start });
    for (const action of [score].flat()) act(play, action);
    act(play, 0);
    return finishRun(archive, mode, play, new Date(2027, 0, 2, 0, minute));
  };
  return { ...archive, troubles, finish };
}
function saveOf(id, actions, seed = "s") {
  const play = startPlay(rules, { id, seed, options });
  for (const action of actions) act(play, action);
  return { run: play.run };
}
const scoresIn = async (storage) => (await tab(storage)).history.results.value.map(({ score }) => score);

describe("results", () => {
  test("a new best has to beat a best before it", async () => {
    const { finish } = await tab(memoryStorage());
    const finishes = [10, 30, 30, 20].map((score, index) => finish(`r${index}`, score));
    expect(finishes.map(({ isNewBest }) => isNewBest)).toEqual([false, true, false, false]);
    expect(finishes.map(({ best }) => best)).toEqual([10, 30, 30, 30]);
  });

  test("scores under different rules versions or options do not compete", async () => {
    const { finish } = await tab(memoryStorage());
    finish("a", 50);
    const others = [finish("b", 1, { version: 2 }), finish("c", 2, { options: { padding: "x" } })];
    expect(others.map(({ best }) => best)).toEqual([1, 2]);
  });

  test("the streak bonus is added to the record, and not to the score", async () => {
    const { finish } = await tab(memoryStorage());
    finish("a", 5, {}, -24 * 60);
    expect(finish("b", 10)).toMatchObject({ streakDays: 2, best: 11, result: { score: 10, bonus: 1 } });
  });

  test("two tabs lose no result, and count one run once", async () => {
    const storage = memoryStorage();
    const [one, other] = [await tab(storage), await tab(storage)];
    expect([one, other].map(({ history }) => history.results.value)).toEqual([[], []]);
    one.finish("a", 1);
    other.finish("b", 2, {}, 1);
    await settled();
    expect(other.finish("a", 50).result.help).toEqual(["practice"]);
    expect(await scoresIn(storage)).toEqual([1, 2]);
  });

  test("the first finish of a daily challenge counts, and later ones are practice", async () => {
    const { finish, history, tries } = await tab(memoryStorage());
    const daily = { kind: "daily", seed: "daily-2027-01-02" };
    finish("a", 5, { kind: "daily", seed: "daily-2027-01-01" });
    finish("b", 10, daily);
    expect(finish("c", 99, daily)).toMatchObject({ isNewBest: false, result: { help: ["practice"] } });
    expect(tries.resultOf("sum", "2027-01-02").score).toBe(10);
    expect(dailyStreak(history.results.value, "2027-01-02").length).toBe(2);
  });

  test("a finish as the page closes is found by the next visit, with its replay and without its save", async () => {
    const storage = memoryStorage();
    const closing = await tab(storage);
    closing.saves.write(saveOf("a", [5]));
    await settled();
    storage.isClosing = true;
    closing.finish("a", 5);
    storage.isClosing = false;
    const { history, saves, store } = await tab(storage);
    await store.load(history.replayShelf);
    expect(history.results.value.map((result) => history.replayOf(result).actions)).toEqual([[5, 0]]);
    expect([saves.waiting("sum"), { ...storage.local() }]).toEqual([[], {}]);
  });
});

describe("a run in hand", () => {
  const begin = ({ saves }, id = "a") =>
    createLiveRun(saves, rules, { run: startPlay(rules, { id, seed: "s", options }).run });
  const resume = ({ saves }) => createLiveRun(saves, rules, saves.read("sum", "ordinary"));

  test("resumes exactly, with what could be redone", async () => {
    const storage = memoryStorage();
    const live = begin(await tab(storage));
    for (const action of [1, 2, 3]) live.act(action);
    live.undo(2);
    const resumed = resume(await tab(storage));
    expect(resumed.play).toEqual(live.play);
    resumed.redo();
    resumed.redo();
    expect(resumed.play.run).toMatchObject({ actions: [1, 2, 3], help: ["undo"] });
  });

  test("is practice once its finish has been undone", async () => {
    const live = begin(await tab(memoryStorage()));
    live.act(0);
    live.undo(1);
    expect(live.play.run.help).toEqual(["practice"]);
  });

  test("resumes with the line of its last hint", async () => {
    const storage = memoryStorage();
    const live = begin(await tab(storage));
    live.act(1);
    live.hints.note([2, 0]);
    live.hints.note([3, 0]);
    live.hints.note();
    expect(resume(await tab(storage)).hints.line).toEqual([1, 3, 0]);
  });

  test("undone after its finish, leaves alone the game that another tab has begun", async () => {
    const storage = memoryStorage();
    const finished = begin(await tab(storage));
    finished.act(0);
    begin(await tab(storage), "b").act(7);
    await settled();
    finished.undo(1);
    finished.act(1);
    expect(resume(await tab(storage)).play.run).toMatchObject({ id: "b", actions: [7] });
  });

  test("played on after another tab has replaced it, loses neither run", async () => {
    const storage = memoryStorage();
    const waiting = async () => (await tab(storage)).saves.waiting("sum").map(({ run }) => [run.id, ...run.actions]);
    const first = begin(await tab(storage));
    first.act(1);
    (await tab(storage)).saves.discard(first.play.run);
    begin(await tab(storage), "b").act(7);
    await settled();
    first.save();
    expect(await waiting()).toEqual([["b", 7]]);
    first.act(2);
    expect(await waiting()).toEqual([
      ["a", 1, 2],
      ["b", 7],
    ]);
    (await tab(storage)).finish("a", 3);
    expect([await waiting(), await scoresIn(storage)]).toEqual([[["b", 7]], [3]]);
  });

  test("an idle tab never overwrites a busy one, and catches up with it", async () => {
    const storage = memoryStorage();
    const idle = begin(await tab(storage));
    resume(await tab(storage)).act(7);
    await settled();
    idle.save();
    expect([idle.catchUp(), idle.play.state.score]).toEqual([true, 7]);
  });
});

const movesIn = ({ saves }) => saves.waiting("sum").map(({ run }) => run.actions);
const countsIn = ({ tally }) =>
  Object.fromEntries([...tally].map(([{ name }, { added, kept }]) => [name, [added, kept]]));

async function device(...saves) {
  const storage = memoryStorage();
  const archive = await tab(storage);
  for (const save of saves) archive.saves.write(save);
  return { ...archive, storage };
}
const carry = async (from, to) => countsIn(await importBackup(to, await exportBackup(from)));

describe("merging", () => {
  test("a run takes the place of one never begun, and each setting comes unless it was set here", async () => {
    const [a, b] = [await device(saveOf("a", [1, 2])), await device(saveOf("b", [], "other"))];
    a.settings.change({ scheme: "dark", musicPercent: 5, keys: { sum: { fire: ["x"] } } });
    a.settings.change({ preferences: { sum: { aim: "far", taps: "one" } } });
    b.settings.change({ muted: true, musicPercent: 70, preferences: { sum: { aim: "near" } } });
    expect(await carry(a, b)).toEqual({ save: [1, 0], settings: [3, 2] });
    expect(movesIn(b)).toEqual([[1, 2]]);
    expect(b.settings.current.value).toMatchObject({
      muted: true,
      musicPercent: 70,
      scheme: "dark",
      keys: { sum: { fire: ["x"] } },
      preferences: { sum: { aim: "near", taps: "one" } },
    });
  });

  test("of one run the further copy stays, and both if they diverged, however often they are exchanged", async () => {
    const moves = fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(moves, moves, async (one, other) => {
        const [a, b] = [await device(saveOf("r", one)), await device(saveOf("r", other))];
        const [shorter, longer] = [one, other].sort((x, y) => x.length - y.length);
        const expected = `${longer}`.startsWith(`${shorter}`) ? [longer] : [one, other].sort();
        for (const [from, to] of [
          [a, b],
          [b, a],
          [a, b],
          [b, a],
        ]) {
          await carry(from, to);
          expect(movesIn(to).sort()).toEqual(expected);
          expect(new Set(to.saves.waiting("sum").map(({ run }) => run.id)).size).toBe(expected.length);
        }
      }),
    );
  });

  test("a finished run does not come back, and stops waiting on the other device", async () => {
    const [a, b] = [await device(saveOf("r", [1])), await device()];
    b.finish("r", [1, 2]);
    expect(await carry(a, b)).toEqual({ save: [0, 0] });
    await carry(b, a);
    expect([movesIn(a), movesIn(b)]).toEqual([[], []]);
  });
});

test("a copy that went another way than the finished run goes on waiting, wherever it is carried", async () => {
  const [a, b] = [await device(saveOf("r", [1, 7])), await device()];
  b.finish("r", [1, 2]);
  const later = await tab(b.storage);
  expect(await carry(await device(saveOf("r", [1])), await tab(b.storage))).toEqual({ save: [0, 0] });
  expect([await carry(a, later), await carry(a, later)]).toEqual([{ save: [1, 0] }, { save: [0, 0] }]);
  await carry(later, a);
  expect([movesIn(a), movesIn(later), await scoresIn(a.storage)]).toEqual([[[1, 7]], [[1, 7]], [3]]);
});

describe("released data", () => {
  const releasedSave = (actions) => JSON.stringify([1, { run: runToText(saveOf("r", actions).run) }]);
  const released = { "popcade/save/sum/ordinary": releasedSave([1]), "popcade/settings/all": '[1,{"scheme":"dark"}]' };

  test("stays until the move has committed, and shows meanwhile if storage is full", async () => {
    const storage = Object.assign(memoryStorage(released), { isClosing: true });
    openArchive([{ modes: [mode] }], () => storage, expect.unreachable).catchUp();
    await settled();
    Object.assign(storage, { isClosing: false, quota: 0 });
    const full = await tab(storage);
    expect([movesIn(full), full.troubles, { ...storage.local() }]).toEqual([[[1]], ["full"], released]);
    storage.quota = 1000;
    expect([movesIn(await tab(storage)), { ...storage.local() }]).toEqual([[[1]], {}]);
  });

  test.each([
    { room: "nothing", quota: 0, hasJournal: true },
    { room: "the settings alone", quota: 60, hasJournal: true },
    { room: "nothing, not even the journal", quota: 0, hasJournal: false },
  ])("never undoes a later change, when there is room for $room", async ({ quota, hasJournal }) => {
    const storage = Object.assign(memoryStorage(released), { quota });
    if (!hasJournal) Object.getPrototypeOf(storage.local()).setItem = () => expect.unreachable("full");
    const stateOf = (archive) => [archive.settings.current.value.scheme, movesIn(archive)];
    const full = await tab(storage);
    full.settings.change({ scheme: "light" });
    await settled();
    await full.catchUp();
    expect(stateOf(full)).toEqual(["light", [[1]]]);
    expect(stateOf(await tab(storage))).toEqual([hasJournal ? "light" : "dark", [[1]]]);

    full.saves.discard(saveOf("r", [1]).run);
    await settled();
    await full.catchUp();
    expect(stateOf(full)).toEqual(["light", []]);
    storage.quota = 1000;
    await full.catchUp();
    expect([stateOf(await tab(storage)), { ...storage.local() }]).toEqual([["light", []], {}]);
  });

  test("stays while storage is full, however often the tab comes back", async () => {
    const onlySave = { "popcade/save/sum/ordinary": releasedSave([1]) };
    const storage = Object.assign(memoryStorage(onlySave), { quota: 0 });
    await (await tab(storage)).catchUp();
    expect({ ...storage.local() }).toEqual(onlySave);
  });

  test("is moved once by two tabs, and again when an old tab has played on", async () => {
    const storage = memoryStorage(released);
    const [one, other] = await Promise.all([storage, storage].map(tab));
    expect([movesIn(one), movesIn(other)]).toEqual([[[1]], [[1]]]);
    one.settings.change({ muted: true });
    storage.local().setItem("popcade/save/sum/ordinary", releasedSave([1, 2]));
    storage.local().setItem("popcade/settings/all", '[1,{"scheme":"light","muted":false}]');
    await one.catchUp();
    expect([movesIn(one), one.settings.current.value]).toMatchObject([[[1, 2]], { muted: true, scheme: "light" }]);
  });

  test("that cannot be read, or is of another game, is left where it is", async () => {
    const foreign = { "popcade/result/a": "{", "popcade/result/b": "[99,{}]", "popcade/other/c": "[1,1]" };
    const storage = memoryStorage({ ...foreign, "popcade/save/sum/ordinary~": releasedSave([3]) });
    const archive = await tab(storage);
    expect([movesIn(archive), archive.troubles, { ...storage.local() }]).toEqual([[[3]], ["unreadable"], foreign]);
  });
});

describe("backups", async () => {
  async function filled(prefix) {
    const archive = await device(saveOf(`${prefix}-waiting`, [1], prefix));
    for (const index of range(3)) archive.finish(`${prefix}${index}`, index + 1, {}, index);
    await settled();
    return archive;
  }
  const source = await filled("a");
  const backup = await exportBackup(source);

  test("restore everything to an empty device, also as Windows saves them", async () => {
    const empty = await device();
    await importBackup(empty, `\ufeff${JSON.stringify(JSON.parse(backup), null, 2).replaceAll("\n", "\r\n")}`);
    expect(JSON.parse(await exportBackup(await tab(empty.storage)))).toEqual(JSON.parse(backup));
  });

  test("add to what is here, and change nothing the second time", async () => {
    const here = await filled("b");
    expect(await carry(source, here)).toEqual({ result: [3, 0], replay: [3, 0], save: [1, 0] });
    const merged = here.storage.pages;
    expect(await carry(source, here)).toEqual({ result: [0, 0], replay: [0, 0], save: [0, 0] });
    expect(here.storage.pages).toEqual(merged);
  });

  test("that do not fit change nothing, and say so every time", async () => {
    const here = await filled("b");
    const before = await exportBackup(here);
    here.storage.quota = before.length;
    expect([await importBackup(here, backup), await importBackup(here, backup)]).toEqual([undefined, undefined]);
    expect([await exportBackup(here), here.troubles]).toEqual([before, ["refused: full", "refused: full"]]);
  });

  test.each([
    [backup.slice(0, -9), "cut off"],
    [backup.replace('"version":1', '"version":2'), "newer version"],
    ['{"hello":1}', "not a Popcade backup"],
  ])("name what is wrong (%#)", async (text, cause) => {
    expect(await explained(async () => importBackup(await device(), text))).toContain(cause);
  });

  test("10,000 mutations each import or are refused, and never change a result that was stored", async () => {
    const {
      storage: { pages },
      history: { results },
    } = await filled("b");
    const edit = fc.tuple(fc.nat(backup.length), fc.nat(3), fc.stringMatching(/^[\w"{}[\],:.-]{0,2}$/));
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(fc.array(fc.noBias(edit), { minLength: 1, maxLength: 2 }), async (edits) => {
        const text = edits.reduce(
          (sofar, [at, cut, added]) => sofar.slice(0, at) + added + sofar.slice(at + cut),
          backup,
        );
        const storage = Object.assign(memoryStorage(), { pages });
        try {
          outcomes.add((await importBackup(await tab(storage), text)).unreadable > 0 ? "in part" : "whole");
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          outcomes.add("refused");
          return storage.pages === pages;
        }
        const { history, saves, troubles, store } = await tab(storage);
        await store.load(history.replayShelf);
        history.results.value.map(history.replayOf);
        saves.waiting("sum");
        const stored = JSON.stringify(history.results.value);
        return troubles.length === 0 && results.value.every((result) => stored.includes(JSON.stringify(result)));
      }),
      { numRuns: 10_000 },
    );
    expect([...outcomes].sort()).toEqual(["in part", "refused", "whole"]);
  }, 60_000);
});
