import { afterEach, expect, test, vi } from "vitest";
import { trackCarryOver } from "./carry-over.ts";

const space = (timeMs, repeat = false) => ({ source: "Space", kind: "button", timeMs, repeat });
const tap = (timeMs, x = 0) => ({ source: "finger", kind: "finger", timeMs, at: { x, y: 0 } });

afterEach(() => vi.useRealTimers());

test.each([
  ["a double tap", tap(0), tap(150, 10), true],
  ["a double press", space(0), space(150), true],
  ["a held key, however long", space(0), space(9000, true), true],
  ["a tap elsewhere", tap(0), tap(50, 80), false],
  ["a later tap", tap(0), tap(450), false],
  ["another device", tap(0), space(1), false],
])("across a change of screen: %s", (_, first, second, isCarriedOver) => {
  const [changed, unchanged] = [trackCarryOver(), trackCarryOver()];
  for (const tracker of [changed, unchanged]) tracker.isCarriedOver(first);
  changed.changeScreen();
  expect(changed.isCarriedOver(second)).toBe(isCarriedOver);
  expect(unchanged.isCarriedOver(second)).toBe(false);
});

test.each([
  ["until it stops", 1200, 1700],
  ["but not for ever", 2700, 3000],
])("an unasked screen ignores hammering %s", (_, lastPressMs, readyMs) => {
  vi.useFakeTimers();
  const tracker = trackCarryOver();
  const onLull = vi.fn();
  tracker.awaitLull(onLull);
  for (let timeMs = 300; timeMs <= lastPressMs; timeMs += 300) {
    vi.advanceTimersByTime(300);
    expect(tracker.isCarriedOver(tap(timeMs, timeMs))).toBe(true);
  }
  vi.advanceTimersByTime(readyMs - lastPressMs - 1);
  expect(onLull).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onLull).toHaveBeenCalledOnce();
  expect(tracker.isCarriedOver(tap(readyMs))).toBe(false);
});

test("two presses of a key with a click between them are not a double press", () => {
  const presses = trackCarryOver();
  presses.isCarriedOver({ source: "Space", kind: "button", timeMs: 0 });
  presses.isCarriedOver({ source: "mouse", kind: "mouse", timeMs: 100 });
  presses.changeScreen();
  expect(presses.isCarriedOver({ source: "Space", kind: "button", timeMs: 200 })).toBe(false);
});
