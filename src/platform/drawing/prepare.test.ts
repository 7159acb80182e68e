import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { prepareSprites } from "./prepare.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each sprite takes it a millisecond. */
function slowPainter() {
  const prepared = [];
  vi.spyOn(performance, "now").mockImplementation(() => prepared.length);
  return { prepared, prepare: (sprite) => prepared.push(sprite) };
}

const sprites = [..."abcdefghijklmnopqrst"];

test("sprites are prepared a few at a time, and then no timer is left", () => {
  const painter = slowPainter();
  prepareSprites(painter, sprites);
  expect(painter.prepared).toEqual([]);
  vi.advanceTimersToNextTimer();
  expect(painter.prepared).toEqual([..."abcd"]);
  vi.runAllTimers();
  expect([painter.prepared, vi.getTimerCount()]).toEqual([sprites, 0]);
});

test("giving up stops the work", () => {
  const painter = slowPainter();
  const giveUp = prepareSprites(painter, sprites);
  vi.advanceTimersToNextTimer();
  giveUp();
  vi.runAllTimers();
  expect(painter.prepared).toEqual([..."abcd"]);
});
