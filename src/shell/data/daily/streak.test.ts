import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, streakLength } from "../calendar.ts";
import { dailyStreak } from "./streak.ts";

const TODAY = "2027-03-01";

/** A day a character, today last: `x` was played on its date, `l` later, and `.` not at all. */
const resultsOf = (days) =>
  [...days].flatMap((mark, index) =>
    mark === "." ? [] : { daily: addDays(TODAY, index + 1 - days.length), late: mark === "l" },
  );

test.each([
  ["...", 0, 0],
  ["xxx", 3, 3],
  ["xxx.", 3, 3],
  ["xxx..", 3, 3],
  ["xxx.x", 4, 4],
  ["xxx...", 0, 3],
  ["xxx..x", 1, 3],
  ["xxxllx", 1, 3],
  ["xx.xxxxxx.x", 9, 9],
  ["xx.xxxxx.x", 6, 7],
  ["xxxx.xx..", 2, 6],
])("%s is a streak of %i, and the best is %i", (days, length, best) => {
  expect(dailyStreak(resultsOf(days), TODAY)).toEqual({ length, best });
});

test("forgiving never makes a streak shorter than the days in a row, even with tomorrow played", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -12, max: 3 }), { maxLength: 30, size: "max" }), (offsets) => {
      const days = offsets.map((offset) => addDays(TODAY, offset));
      const { length } = dailyStreak(
        days.map((daily) => ({ daily })),
        TODAY,
      );
      expect(length).toBeGreaterThanOrEqual(streakLength(days, TODAY));
    }),
  );
});
