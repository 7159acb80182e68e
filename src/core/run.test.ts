import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { explained } from "../platform/text/explained.ts";
import { fromBase64Url, toBase64Url } from "./bytes.ts";
import { codeOf, mentionsCode } from "./code-text.ts";
import { act, startPlay, tick } from "./play.ts";
import { randomBelow, randomStream } from "./random.ts";
import { fastForward, replay } from "./replay.ts";
import { HELPS, newRun, RUN_KINDS } from "./run.ts";
import { decodeRun, encodeRun, fitToRules } from "./run-codec.ts";
import { findCode, packRun, unpackRun } from "./share-code.ts";
import { verifyRun } from "./verify.ts";

/** A toy game: each action from 0 to 9 sets the speed, each tick adds it and a die roll, and it ends at `goal`. */
const race = {
  game: "race",
  mode: "main",
  version: 2,
  options: v.object({ goal: v.number() }),
  start: ({ options, seed }) => ({ ...options, score: 0, speed: 0, dice: randomStream(seed, "dice") }),
  act(state, action) {
    if (action > 9) return false;
    state.speed = action;
    return true;
  },
  tick(state) {
    state.score += state.speed + randomBelow(state.dice, 2);
  },
  isOver: (state) => state.score >= state.goal,
  status: ({ score }) => ({ score }),
};
const turns = { ...race, game: "turns", tick: undefined };

function played(rules, steps, goal = 1e9) {
  const play = startPlay(rules, { seed: "seed", options: { goal } });
  for (const step of steps) step === "tick" ? tick(play) : act(play, step);
  return play;
}
const steps = fc.array(fc.oneof(fc.constant("tick"), fc.nat(12)), { maxLength: 200, size: "max" });

describe("a run", () => {
  test("records the actions that were legal, each with its tick", () => {
    const { run } = played(race, [3, "tick", "tick", 11, 4, 5, "tick"]);
    expect(run).toMatchObject({ actions: [3, 4, 5], actionTicks: [0, 2, 2], ticks: 3 });
  });

  test("takes nothing once the game is over", () => {
    const play = played(race, [9, "tick"], 5);
    expect([act(play, 1), tick(play), play.run.ticks]).toEqual([false, false, 1]);
  });

  test("decodes and replays to the same state", () => {
    fc.assert(
      fc.property(fc.constantFrom(race, turns), steps, fc.nat(400), (rules, script, goal) => {
        const play = played(rules, script, goal);
        expect(replay(rules, decodeRun(encodeRun(play.run)))).toEqual(play);
      }),
    );
  });

  test("replays in two legs as in one", () => {
    fc.assert(
      fc.property(steps, fc.nat(), (script, cut) => {
        const play = played(race, script);
        const again = replay(race, play.run, cut % (play.run.ticks + 1));
        fastForward(again, play.run, play.run.ticks);
        expect(again).toEqual(play);
      }),
    );
  });

  test("is played by the rule book that its options name", () => {
    const relay = {
      ...turns,
      game: "race",
      mode: "relay",
      version: 1,
      options: v.object({ mode: v.literal("relay") }),
    };
    const bookOf = (rules, options) => fitToRules([race, relay], newRun(rules, { seed: "", options })).rules;
    expect([bookOf(race, { goal: 1 }), bookOf(relay, { mode: "relay" })]).toEqual([race, relay]);
  });

  test("keeps every field through its encoding", () => {
    const fields = fc.record({
      seed: fc.string({ unit: "grapheme", maxLength: 20 }),
      kind: fc.constantFrom(...RUN_KINDS),
      help: fc.subarray([...HELPS]),
      version: fc.integer({ min: 1, max: 99 }),
    });
    fc.assert(
      fc.property(fields, fc.array(fc.nat(0xfffffff)), (start, actions) => {
        const run = { ...newRun(turns, { ...start, id: "abc", options: { goal: 3 } }), actions };
        run.actionTicks = actions.map(() => 0);
        expect(decodeRun(fromBase64Url(toBase64Url(encodeRun(run))))).toEqual(run);
      }),
    );
  });

  test("names what is wrong with it", async () => {
    const { run } = played(race, [9, "tick", "tick"]);
    expect(await explained(() => replay(race, { ...run, actions: [10] }))).toContain("move 1 is against the rules");
    expect(await explained(() => replay(race, { ...run, options: { goal: 1 } }))).toContain(
      "goes on after the game is over",
    );
    expect(await explained(() => fitToRules([race], { ...run, version: 3 }))).toContain("newer version");
    expect(await explained(() => fitToRules([race], { ...run, options: { mode: "new" } }))).toContain("newer version");
    expect(await explained(() => fitToRules([race], { ...run, options: {} }))).toContain("options");
    expect(await explained(() => decodeRun(encodeRun(run).with(0, 3)))).toContain("newer version");
    expect(await explained(() => decodeRun(encodeRun(run).slice(0, -1)))).toContain("ends early");
  });
});

const { run, state } = played(race, [3, "tick", 7, "tick", "tick"]);
const code = await packRun(run);

describe("a share code", () => {
  test.each([
    ["alone", code],
    ["in a link", `https://example.org/arcade/#/race?run=${code}`],
    ["in a message", `I scored 20! https://example.org/#/race?run=${code} beat that.`],
    ["wrapped and quoted by mail", `> ${code.replace(/.{20}/g, "$&\r\n> ")}`],
    ["wrapped within its first letters", `https://example.org/#/race?run=${code.slice(0, 6)}\n${code.slice(6)}`],
    ["followed by another link", `${code} or https://example.org/#/race?run=other`],
    ["from a file with a byte-order mark", `\ufeff${code}\r\n\r\n`],
  ])("opens %s", async (_, text) => {
    expect(mentionsCode(text)).toBe(true);
    expect(findCode(text)).toBe(code);
    expect((await unpackRun(text)).run).toEqual(run);
  });

  const signs = "a--b_c-d---e".repeat(3);
  const signed = codeOf(signs);
  test.each([
    ["made `--` an em dash", signed.replaceAll("--", "—")],
    ["made `--` an en dash, and `---` an em dash", signed.replaceAll("---", "—").replaceAll("--", "–")],
    ["made `-` an en dash", signed.replaceAll("c-d", "c–d")],
    ["escaped `_` with a backslash", signed.replaceAll("_", "\\_")],
    ["escaped its signs as in an address", signed.replaceAll("_", "%5F").replaceAll("-", "%2d")],
    ["added characters without width", signed.replace(/.{7}/g, "$&\u200b").replace("pop", "p\u00adop")],
    ["capitalised it", signed.replace("pop", "Pop")],
    ["put a shortened preview first", `example.org/#/race?run=${signed.slice(0, 20)}… https://x.org/#/?run=${signed}`],
    ["put a preview first with no sign of the cut", `${signed.slice(0, 20)}\n${signed}`],
  ])("is whole after a chat app has %s", (_, text) => {
    expect([mentionsCode(text), findCode(text)]).toEqual([true, signed]);
  });

  test("says that it is cut off, wherever the cut is", async () => {
    for (let length = 0; length < code.length; length++) {
      expect(await explained(() => unpackRun(`#/race?run=${code.slice(0, length)}`))).toContain("cut off");
    }
  });

  test("says when it is damaged, newer, or no code at all", async () => {
    expect(
      await explained(() => unpackRun(code.replace(/(?<=.{20})./, (letter) => (letter === "A" ? "B" : "A")))),
    ).toContain("damaged");
    expect(await explained(() => unpackRun(code.replace("pop1", "pop2")))).toContain("newer version");
    expect(await explained(() => unpackRun("hello"))).toContain("not a Popcade link");
  });

  test("is scored by replay, unless it only claims a score", async () => {
    expect(await verifyRun([race], code)).toMatchObject({ score: state.score, checked: true });
    expect(await verifyRun([race], await packRun(run, 999))).toMatchObject({ score: 999, checked: false });
  });

  test("is refused past the limits, before any replay", async () => {
    const untouchable = (rules) => ({ ...rules, start: () => expect.unreachable() });
    const withMoves = (count) => ({ ...played(turns, []).run, actions: Array(count).fill(0) });
    const refusal = async (long) => verifyRun([race, turns].map(untouchable), await packRun(long));
    expect(await explained(() => refusal({ ...run, ticks: 432_001 }))).toContain("the limit is 2 hours");
    expect(await explained(() => refusal(withMoves(20_001)))).toContain("the limit is 20,000 moves");
    expect(await explained(() => refusal(withMoves(2_000_001)))).toContain("the limit is 2,000,000 moves");
    expect(await explained(() => refusal({ ...run, options: "x".repeat(2e6) }))).toContain("the limit is 2 MB");
    expect(await explained(() => refusal({ ...run, game: "chess" }))).toContain("does not have: chess");
  });
});
