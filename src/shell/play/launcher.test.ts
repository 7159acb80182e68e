import { signal } from "@preact/signals";
import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { act, startPlay, tick } from "../../core/play.ts";
import { memoryStorage, settled } from "../../platform/storage/memory-storage.ts";
import { catalogue } from "../../platform/text/catalogue.ts";
import "../../platform/text/en.ts";
import { openArchive } from "../data/archive.ts";
import { createLauncher } from "./launcher.ts";
import { createMessages } from "./messages.ts";

/** A toy rule book: each action up to 9 scores itself, and 0 ends the game. */
const turns = {
  game: "sum",
  mode: "main",
  version: 1,
  options: v.object({ board: v.optional(v.number()) }),
  start: () => ({ score: 0, over: false }),
  act: (state, action) =>
    action < 10 && Boolean(Object.assign(state, { score: state.score + action, over: action === 0 })),
  isOver: ({ over }) => over,
  status: ({ score, over }) => ({ score, ending: over ? { id: "zero", won: false } : undefined }),
};
/** The same game's other mode, in which each tick scores 1 too. */
const ticking = {
  ...turns,
  mode: "timed",
  options: v.object({ mode: v.literal("timed") }),
  tick: (state) => state.score++,
};
const TIMED = { mode: "timed" };
/** And a third, which is as good as won at 50 and ends at 100. */
const winnable = {
  ...ticking,
  mode: "winnable",
  options: v.object({ mode: v.literal("winnable"), board: v.number() }),
  isOver: ({ score }) => score >= 100,
  status: ({ score }) => ({ score, ending: score >= 100 ? { id: "zero", won: true } : undefined }),
};

function arcade(storage = memoryStorage()) {
  const cabinets = [];
  function createScene(cabinet) {
    cabinets.push(cabinet);
    return { controls: {}, reset() {}, show() {}, step() {} };
  }
  const game = {
    id: "sum",
    text: catalogue("sum", { endings: { zero: "You played a zero." } }),
    commands: {},
    defaultOptions: {},
    modes: [
      { rules: turns, undo: true, createScene },
      { rules: ticking, createScene },
      { rules: winnable, createScene, isWinCertain: ({ score }) => score >= 50 },
    ],
  };
  const archive = openArchive([game], () => storage, expect.unreachable);
  const messages = createMessages();
  const route = signal({ game: "sum" });
  const navigation = {
    route,
    go: (next) => Object.assign(route, { value: next }),
    putHomeBeneath() {},
    catchBack() {},
  };
  const launcher = createLauncher({
    navigation,
    keeping: archive,
    noticingBadInput: messages.noticingBadInput,
    notify: messages.notify,
    isDialogOpen: () => false,
    surroundings: {
      settings: archive.settings,
      speaker: { play() {}, setMusic() {} },
      device: signal("keys"),
      calm: signal(false),
      announce: messages.announce,
    },
  });
  return {
    ...archive,
    ...messages,
    ...navigation,
    game,
    launcher,
    start(options = {}, start = {}, rest = {}) {
      launcher.startNew(game, { seed: "s", options, ...start }, rest);
      return launcher.session.value;
    },
    move: (...actions) => actions.map((action) => cabinets.at(-1).seat.act(action)),
    cabinet: () => cabinets.at(-1),
    waitingMoves: () => archive.saves.waiting("sum").map(({ run }) => run.actions),
  };
}

function recording(rules, options, steps) {
  const play = startPlay(rules, { seed: "s", options });
  for (const step of steps) step === "tick" ? tick(play) : act(play, step);
  return play.run;
}

const pass = (milliseconds) => vi.advanceTimersByTime(milliseconds);

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", (frame) => setTimeout(() => frame(performance.now()), 10));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => vi.useRealTimers());

describe("a session", () => {
  test("records its result at once, and shows the card a moment later", () => {
    const { start, move, history, announcement, waitingMoves } = arcade();
    const session = start();
    move(4, 0);
    expect(history.results.value).toMatchObject([{ mode: "main", version: 1, options: {}, score: 4 }]);
    expect([session.phase.value, announcement.value.text]).toEqual(["playing", "You played a zero. Score 4."]);
    pass(500);
    expect([session.phase.value, waitingMoves()]).toEqual(["over", []]);
  });

  test("ticks or not as its mode does, and a turn-based one asks for no frames at rest", () => {
    const { start } = arcade();
    const still = start();
    pass(1000);
    expect([still.liveRun.play.run.ticks, vi.getTimerCount()]).toEqual([0, 0]);
    const timed = start(TIMED);
    pass(1000);
    expect([timed.liveRun.play.run.ticks, timed.stage.position.value]).toEqual([61, 60]);
  });

  test("holds still while paused, and counts down before ticking on", () => {
    const session = arcade().start(TIMED);
    const ticks = () => session.liveRun.play.run.ticks;
    pass(500);
    session.pause();
    const atPause = ticks();
    pass(5000);
    session.resume();
    pass(1300);
    expect([ticks(), session.countdown.value]).toEqual([atPause, 1]);
    pass(200);
    expect(ticks()).toBeGreaterThan(atPause);
  });

  test("notes a slower speed on a ticking run alone", () => {
    const { start, settings } = arcade();
    settings.change({ speedPercent: 50 });
    const helpAfterASecond = (options) => {
      const { liveRun } = start(options);
      pass(1000);
      return liveRun.play.run.help;
    };
    expect([helpAfterASecond({}), helpAfterASecond(TIMED)]).toEqual([[], ["slow"]]);
  });

  test("tells the scene what can be undone and redone, and goes on as practice after the end", () => {
    const { start, move, cabinet, history } = arcade();
    const session = start();
    const { rewind } = cabinet();
    expect([rewind.canUndo, rewind.canRedo]).toEqual([false, false]);
    move(3, 0);
    pass(500);
    rewind.undo();
    expect([rewind.canUndo, rewind.canRedo, session.phase.value]).toEqual([true, true, "playing"]);
    move(9, 0);
    expect(history.results.value.map(({ score }) => score)).toEqual([3]);
  });

  test("compares a challenge with its rival at the same point, and then with the rival's end", () => {
    const { start, move } = arcade();
    const { lead } = start({}, { kind: "challenge" }, { rival: { run: recording(turns, {}, [5, 5, 0]), score: 10 } });
    const leads = [7, 1, 1, 9].map((action) => move(action) && lead.value);
    expect(leads).toEqual([2, -2, -1, 8]);
  });
});

describe("launching", () => {
  test("asks before a run that has begun is replaced, and does as it is told", () => {
    const { start, move, launcher, waitingMoves } = arcade();
    start();
    start();
    expect(launcher.question.value).toBeUndefined();
    move(5);
    start();
    expect([launcher.isCovered(), launcher.session.value.phase.value]).toEqual([true, "paused"]);
    launcher.question.value.keep();
    expect([launcher.isCovered(), waitingMoves()]).toEqual([false, [[5]]]);
    start();
    launcher.question.value.replace();
    expect(waitingMoves()).toEqual([[]]);
  });

  test("goes on with the same puzzle, and asks about another", () => {
    const { start, move, launcher } = arcade();
    start({ board: 1 }, { kind: "puzzle" });
    move(5);
    expect(start({ board: 1 }, { kind: "puzzle" }).liveRun.play.run.actions).toEqual([5]);
    start({ board: 2 }, { kind: "puzzle" });
    expect(launcher.question.value.waiting.options).toEqual({ board: 1 });
  });

  test("plays out and counts a certain win that is restarted or replaced, and no other run", () => {
    const { start, move, launcher, game, history } = arcade();
    const begin = (board) => start({ mode: "winnable", board }, { kind: "puzzle" });
    const restart = () => launcher.playAgain(game, launcher.session.value.start);
    const wins = () => history.results.value.map(({ won, score }) => won && score);
    begin(1);
    move(9);
    restart();
    expect(wins()).toEqual([]);
    move(9, 9, 9, 9, 9, 9);
    restart();
    expect(wins()).toEqual([100]);
    move(9, 9, 9, 9, 9, 9);
    pass(100);
    launcher.leave();
    begin(2);
    launcher.question.value.replace();
    expect(wins()).toEqual([100, 100]);
  });

  test("keeps the run when the player goes elsewhere, and continues it as another tab has left it", async () => {
    const storage = memoryStorage();
    const [one, other] = [arcade(storage), arcade(storage)];
    const { run } = one.start().liveRun.play;
    one.move(5);
    one.go({});
    expect(one.launcher.session.value).toBeUndefined();
    await other.catchUp();
    other.launcher.continueSaved(other.game, run);
    other.move(6);
    await settled();
    one.launcher.continueSaved(one.game, run);
    expect([one.route.value.game, one.cabinet().seat.state.score]).toEqual(["sum", 11]);
    one.go({});
    other.move(0);
    await settled();
    await one.catchUp();
    one.launcher.continueSaved(one.game, run);
    expect(one.notice.value.text).toContain("finished in another tab");
  });

  test("takes over a replay as practice, beside the ordinary run", () => {
    const { start, move, launcher, game, waitingMoves } = arcade();
    start();
    move(5);
    launcher.takeOver(game, recording(turns, {}, [1, 2]));
    expect([waitingMoves(), launcher.session.value.liveRun.play.run.help]).toEqual([[[5], [1, 2]], ["practice"]]);
  });
});

describe("a viewer", () => {
  function watch(run) {
    const all = arcade();
    all.launcher.watch(all.game, run);
    return { ...all, viewer: all.launcher.viewer.value };
  }

  test("plays a turn-based run move by move, stops at its end, and takes no moves", () => {
    const { viewer, move, cabinet, history } = watch(recording(turns, {}, [1, 2, 0]));
    pass(450);
    expect([viewer.stage.position.value, move(9), cabinet().seat.watching]).toEqual([1, [false], true]);
    pass(1000);
    expect([viewer.play.state.score, viewer.playing.value, history.results.value]).toEqual([3, false, []]);
  });

  test("follows its speed, seeks both ways, and starts again from the end", () => {
    const { viewer } = watch(recording(ticking, TIMED, Array(600).fill("tick")));
    viewer.speed.value = 4;
    pass(1000);
    viewer.pause();
    expect(viewer.stage.position.value).toBe(239);
    const scoreAt = (position) => viewer.seek(position) ?? viewer.play.state.score;
    expect([scoreAt(7), scoreAt(600)]).toEqual([7, 600]);
    viewer.resume();
    expect([viewer.stage.position.value, viewer.playing.value]).toEqual([0, true]);
  });

  test("is not opened on a damaged run, and the player is told why", () => {
    const { viewer, notice } = watch({ ...recording(turns, {}, [1]), actions: [10] });
    expect([viewer, notice.value.text]).toEqual([undefined, "This run is damaged: move 1 is against the rules."]);
  });
});

describe("a daily", () => {
  const DAY = "2027-01-05";
  const seed = `daily-${DAY}`;
  beforeEach(() => vi.setSystemTime(new Date(2027, 0, 5, 12)));
  afterEach(vi.useRealTimers);

  function daily() {
    const parts = arcade();
    const { launcher, game, history } = parts;
    return {
      ...parts,
      begin: (day = DAY) => launcher.startDaily(game, day),
      restart: () => launcher.playAgain(game, launcher.session.value.start),
      help: () => launcher.session.value.liveRun.play.run.help,
      counted: () => history.results.value.map(({ daily: day, score, late }) => [day, score, late ?? false]),
    };
  }

  test("is practice the second time, and says so before the first move", () => {
    const { begin, move, help, counted } = daily();
    begin();
    move(1, 0);
    begin();
    expect(help()).toEqual(["practice"]);
    move(9, 0);
    expect(counted()).toEqual([[DAY, 1, false]]);
  });

  test("begins with its first action, and Restart then ends it at its present score", () => {
    const { begin, restart, move, launcher, help, counted, cabinet } = daily();
    begin();
    restart();
    expect([help(), counted(), cabinet().seat.awaitsPlayer]).toEqual([[], [], true]);
    move(4);
    expect(cabinet().seat.awaitsPlayer).toBe(false);
    restart();
    launcher.question.value.replace();
    expect([help(), counted()]).toEqual([["practice"], [[DAY, 4, false]]]);
  });

  test.each([
    ["its seed", ({ launcher, game }) => launcher.startNew(game, { seed, options: {} })],
    ["other options", ({ launcher, game }) => launcher.startNew(game, { seed, options: { board: 2 } })],
    ["another mode", ({ launcher, game }) => launcher.startNew(game, { seed, options: TIMED })],
    [
      "a game that restarts under its address",
      ({ launcher, game, go }) => {
        go({ game: "sum", seed });
        launcher.playAgain(game, { run: recording(turns, {}, []) });
      },
    ],
    [
      "a saved game",
      ({ launcher, game, saves }) => {
        const run = { ...recording(turns, {}, [1]), seed };
        saves.write({ run });
        launcher.continueSaved(game, run);
      },
    ],
    ["a challenge", ({ launcher, game }) => launcher.startNew(game, { seed, options: {}, kind: "challenge" })],
    ["a replay", ({ launcher, game }) => launcher.watch(game, { ...recording(turns, {}, [1]), seed })],
  ])("becomes practice, after asking, once it is seen through %s", (_, peek) => {
    const parts = daily();
    const { launcher, tries, begin, move, help, counted } = parts;
    peek(parts);
    launcher.question.value.dismiss();
    expect([launcher.session.value, launcher.viewer.value, tries.isOpen("sum", DAY)]).toEqual([
      undefined,
      undefined,
      true,
    ]);
    peek(parts);
    launcher.question.value.goOn();
    if (launcher.session.value) move(9, 0);
    begin();
    expect(help()).toEqual(["practice"]);
    move(9, 0);
    expect(counted()).toEqual([]);
  });

  test("that is under way ends at its present score when its deal is seen", () => {
    const { begin, move, launcher, game, counted } = daily();
    begin();
    move(4);
    launcher.leave();
    launcher.watch(game, { ...recording(turns, {}, [1]), seed });
    expect(launcher.question.value.endsTry).toBe(true);
    launcher.question.value.goOn();
    expect(counted()).toEqual([[DAY, 4, false]]);
  });

  test("cannot be rehearsed in one tab while it is under way in another", async () => {
    const storage = memoryStorage();
    const [one, other] = [arcade(storage), arcade(storage)];
    one.launcher.startDaily(one.game, DAY);
    one.launcher.pause();
    await other.catchUp();
    other.launcher.startDaily(other.game, DAY);
    other.launcher.playAgain(other.game, other.launcher.session.value.start);
    other.move(4);
    await settled();
    await one.catchUp();
    one.launcher.session.value.resume();
    expect([one.launcher.session.value.phase.value, one.launcher.question.value.endsTry]).toEqual(["paused", true]);
  });

  test.each(["playMatch", "watchMatch"])("is not given away by %s without asking", (way) => {
    const { launcher, game } = daily();
    launcher[way](game, { seed, seats: [{ options: {} }] });
    expect(launcher.question.value).toMatchObject({ day: DAY });
    expect([launcher.match.value, launcher.viewer.value]).toEqual([undefined, undefined]);
  });

  test("keeps its own date when it is left over, and is late only if it was begun late", () => {
    const { begin, move, launcher, counted } = daily();
    begin();
    move(4);
    vi.setSystemTime(new Date(2027, 0, 12, 12));
    begin("2027-01-12");
    launcher.question.value.keep();
    move(0);
    begin("2027-01-06");
    move(2, 0);
    expect(counted()).toEqual([
      [DAY, 4, false],
      ["2027-01-06", 2, true],
    ]);
  });
});
