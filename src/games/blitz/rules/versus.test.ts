import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../../core/numbers.ts";
import { act, isOver, startPlay, tick } from "../../../core/play.ts";
import { MAX_AIM, SWAP, shotAt } from "./aim.ts";
import { boardFromRows, filledCells, lowestRow } from "./board.ts";
import { versusRules } from "./books.ts";
import { exchange } from "./versus.ts";

const RELOAD = 21;
const WARNING = 75;

const start = (handicap?, seed = "duel") => startPlay(versusRules, { seed, options: { mode: "versus", handicap } });

/** Lets time pass, and returns its events, each with its tick. */
const pass = (play, ticks) =>
  range(ticks).flatMap(() => {
    const events = [];
    tick(play, events);
    return events.map((event) => ({ ...event, tick: play.run.ticks }));
  });

const only = (type, events) => events.filter((event) => event.type === type);
const ticksOf = (type, events) => only(type, events).map((event) => event.tick);

function sentByRedShot(rows) {
  const play = start();
  pass(play, RELOAD);
  Object.assign(play.state, { board: boardFromRows(rows, 14), loaded: 0 });
  act(play, shotAt(0));
  return { play, sent: pass(play, 30).map(exchange.sentBy).filter(Boolean) };
}

describe("a shot sends", () => {
  test("nothing for a pop of three", () => expect(sentByRedShot(["1111001111"]).sent).toEqual([]));

  test("what it pops and drops, less three", () => {
    expect(sentByRedShot(["1000000--1", "-22------"]).sent).toEqual([7 + 2 - 3]);
  });

  test("ten more for a cleared board, which refills", () => {
    const { play, sent } = sentByRedShot(["---0000---"]);
    expect(sent).toEqual([5 - 3 + 10]);
    expect(lowestRow(play.state.board)).toBe(4);
  });
});

describe("what arrives", () => {
  test("waits until there are ten, and lands as a row after a warning", () => {
    const play = start();
    act(play, exchange.arrival(9));
    expect(pass(play, 100)).toEqual([]);
    act(play, exchange.arrival(3));
    const events = pass(play, 100);
    expect([ticksOf("warned", events), ticksOf("lowered", events)]).toEqual([[101], [101 + WARNING]]);
    expect([lowestRow(play.state.board), play.state.duel.incoming]).toEqual([5, 2]);
  });

  test("shares a warning only with what was there when it began", () => {
    const play = start();
    act(play, exchange.arrival(20));
    const early = pass(play, 70);
    act(play, exchange.arrival(10));
    expect(ticksOf("lowered", [...early, ...pass(play, 200)])).toEqual([76, 91, 91 + WARNING]);
  });

  test("is taken while a shot is held", () => {
    const play = start();
    act(play, shotAt(0));
    expect(act(play, exchange.arrival(160))).toBe(true);
  });

  test("knocks a seat out", () => {
    const play = start();
    act(play, exchange.arrival(100));
    pass(play, 300);
    expect(versusRules.status(play.state).ending).toEqual({ id: "crossedLine", won: false });
  });
});

test("a shot that is asked for too soon is held, with its bubble and aim", () => {
  const play = start();
  pass(play, 100);
  act(play, shotAt(-300));
  pass(play, 5);
  const { loaded } = play.state;
  expect([act(play, shotAt(250)), act(play, shotAt(0)), act(play, SWAP)]).toEqual([true, false, false]);
  expect(only("fired", pass(play, 60))).toMatchObject([{ tick: 100 + RELOAD, aim: 250, ammo: loaded }]);
});

test("a shot that is not taken in 8 s fires itself, where the last one went", () => {
  const play = start();
  pass(play, 60);
  act(play, shotAt(123));
  expect(only("fired", pass(play, 960))).toMatchObject([540, 1020].map((tick) => ({ tick, aim: 123 })));
});

test("the clock's first row lands at 30 s, and the rest ever sooner until no player could keep up", () => {
  const play = start();
  const events = range(200).flatMap(() => {
    play.state.board = boardFromRows(["0123012301"], 14);
    return pass(play, 60);
  });
  const landings = ticksOf("lowered", events);
  expect(landings.slice(0, 3)).toEqual([30, 52, 69].map((seconds) => seconds * 60));
  expect(landings.filter((at) => at > 195 * 60).length).toBeGreaterThan(12);
});

test("a head start is two rows fewer, and a short guide changes no board", () => {
  expect(lowestRow(start("headStart").state.board)).toBe(2);
  expect(start("shortGuide").state.board).toEqual(start().state.board);
});

test("whatever is done, shots keep their distance and no row lands unwarned", () => {
  const action = fc.oneof(
    fc.integer({ min: -MAX_AIM, max: MAX_AIM }).map(shotAt),
    fc.integer({ min: 1, max: 15 }).map(exchange.arrival),
  );
  fc.assert(
    fc.property(fc.string(), fc.array(fc.tuple(action, fc.nat(40)), { size: "medium" }), (seed, steps) => {
      const play = start(undefined, seed);
      const events = steps.flatMap(([move, wait]) => {
        const now = [];
        act(play, move, now);
        return [...now.map((event) => ({ ...event, tick: play.run.ticks })), ...pass(play, wait)];
      });
      const shots = ticksOf("fired", events);
      for (const [index, at] of shots.slice(1).entries()) expect(at - shots[index]).toBeGreaterThanOrEqual(RELOAD);
      for (const at of ticksOf("lowered", events)) {
        expect(at - ticksOf("warned", events).findLast((warned) => warned < at)).toBeGreaterThanOrEqual(WARNING);
      }
      expect(isOver(play)).toBe(filledCells(play.state.board).some((cell) => cell >= 140));
    }),
    { numRuns: 40 },
  );
});
