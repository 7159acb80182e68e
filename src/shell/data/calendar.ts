const DAY_MS = 86_400_000;

/** The date on the player's own calendar, as `2027-01-31`. */
export function calendarDay(moment: Date): string {
  const midnightUtc = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return new Date(midnightUtc).toISOString().slice(0, 10);
}

export const today = (): string => calendarDay(new Date());

/** Dates are counted in UTC, where every day is equally long. */
const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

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
