import { range } from "../../core/numbers.ts";

const DAY_MS = 86_400_000;

/** The date on the player's own calendar, as `2027-01-31`. */
export function calendarDay(moment: Date): string {
  const midnightUtc = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(midnightUtc).toISOString().slice(0, 10);
}

export const today = (): string => calendarDay(new Date());

/** Dates are counted in UTC, where every day is equally long. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** Whether a text is a date that exists. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** Monday is 0. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

/** The week that holds a day, from Monday. */
export const weekOf = (day: string): string[] => range(7).map((weekday) => addDays(day, weekday - weekdayOf(day)));

export function monthOf(day: string): string[] {
  const month = day.slice(0, 7);
  return range(31).flatMap((index) => [addDays(`${month}-01`, index)].filter((date) => date.startsWith(month)));
}

/** How many days in a row were played, up to today. A streak is alive until a whole day has been missed. */
export function streakLength(days: Iterable<string>, day: string): number {
  const played = new Set([...new Set(days)].map(dayNumber));
  let last = dayNumber(day);
  // After flying west, the last day played can be tomorrow.
  if (played.has(last + 1)) last++;
  else if (!played.has(last)) last--;
  let length = 0;
  while (played.has(last - length)) length++;
  return length;
}
