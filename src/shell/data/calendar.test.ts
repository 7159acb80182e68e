import { afterEach, expect, test, vi } from "vitest";
import { dayText } from "../../platform/text/language.ts";
import { calendarDay, streakLength } from "./calendar.ts";

afterEach(vi.unstubAllEnvs);

test.each([
  ["today counts", ["2027-01-01", "2027-01-02"], 2],
  ["it lives on until today is over", ["2026-12-31", "2027-01-01"], 2],
  ["a missed day ends it", ["2026-12-30", "2026-12-31"], 0],
  ["only the latest run of days counts", ["2026-12-29", "2026-12-30", "2027-01-02", "2027-01-02"], 1],
  ["flying west over the date line loses nothing", ["2027-01-01", "2027-01-02", "2027-01-03"], 3],
])("a streak on 2 January: %s", (_, days, length) => {
  expect(streakLength(days, "2027-01-02")).toBe(length);
});

test.each([
  // 23:30, then 00:30 and 23:30 on a day of 23 hours, then 00:10.
  ["spring", ["2027-03-14T04:30Z", "2027-03-14T05:30Z", "2027-03-15T03:30Z", "2027-03-15T04:10Z"], "2027-03-15"],
  // 00:10, then 48 hours and 40 minutes later 23:50 on a day of 25 hours, then 00:10.
  ["autumn", ["2027-11-06T04:10Z", "2027-11-08T04:50Z", "2027-11-08T05:10Z"], "2027-11-08"],
])("a streak holds across the %s change of the clocks", (_, moments, lastDay) => {
  vi.stubEnv("TZ", "America/New_York");
  const days = moments.map((moment) => calendarDay(new Date(moment)));
  expect(days.at(-1)).toBe(lastDay);
  expect(streakLength(days, lastDay)).toBe(3);
});

test.each(["Pacific/Honolulu", "Pacific/Kiritimati"])("a day's label is the same date in %s", (zone) => {
  vi.stubEnv("TZ", zone);
  expect(["2027-01-02", "2026-10-30"].map(dayText)).toEqual(["2 Jan 2027", "30 Oct 2026"]);
});
