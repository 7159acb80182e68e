import fc from "fast-check";
import { expect, test } from "vitest";
import { fromBase64Url, MAX_VARINT, readBytes, toBase64Url } from "./bytes.ts";
import format2 from "./fixtures/run-2.json" with { type: "json" };
import { InputError } from "./input-error.ts";
import { readMoves, writeMoves } from "./moves-codec.ts";
import { range } from "./numbers.ts";
import { decodeRun, encodeRun } from "./run-codec.ts";

function movesOf(steps) {
  let tick = 0;
  const actionTicks = steps.map(([, gap]) => (tick += gap));
  return { actions: steps.map(([action]) => action), actionTicks, ticks: tick + 1 };
}

function bytesOf(moves) {
  const bytes = [];
  writeMoves(bytes, moves);
  return Uint8Array.from(bytes);
}

function decodedOrRefused(bytes) {
  try {
    return decodeRun(bytes);
  } catch (error) {
    return error;
  }
}

test.each(format2)("a $run.game run of format 2 is read and written as it was pinned", ({ text, run }) => {
  expect(decodeRun(fromBase64Url(text))).toEqual(run);
  expect(toBase64Url(encodeRun(run))).toBe(text);
});

test("any moves come back as they were, and take exactly their own bytes", () => {
  const step = fc.tuple(fc.oneof(fc.nat(8), fc.nat(100), fc.nat(MAX_VARINT)), fc.oneof(fc.nat(3), fc.nat(100_000)));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 300, size: "max" }), (steps) => {
      const reader = readBytes(bytesOf(movesOf(steps)));
      expect(readMoves(reader)).toEqual(movesOf(steps));
      expect(reader.left()).toBe(0);
    }),
  );
});

test("a button in a steady rhythm, and a place that creeps along, cost under a bit a move", () => {
  const steps = range(3000).map((index) => (index % 3 < 2 ? [index % 3, 5] : [1000 + index, 9]));
  expect(8 * bytesOf(movesOf(steps)).length).toBeLessThan(steps.length);
});

test("a damaged run gives whole, ordered numbers, or is refused as bad input", () => {
  const bytes = fromBase64Url(format2[0].text);
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(255), (index, byte) => {
      const run = decodedOrRefused(bytes.with(index, byte));
      if (run instanceof InputError) return;
      expect(run.actions.every((action) => Number.isInteger(action) && action >= 0)).toBe(true);
      expect(run.actionTicks).toEqual(run.actionTicks.toSorted((a, b) => a - b));
    }),
  );
});
