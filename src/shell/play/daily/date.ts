import { type ReadonlySignal, signal } from "@preact/signals";
import { calendarDay } from "../../data/calendar.ts";

/** The player's date. It turns at midnight, and is looked at again whenever a sleep or a flight may have moved it. */
export function followDate(): ReadonlySignal<string> {
  const date = signal("");
  let timer: ReturnType<typeof setTimeout> | undefined;

  function look(): void {
    const now = new Date();
    date.value = calendarDay(now);
    const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
    clearTimeout(timer);
    timer = setTimeout(look, midnight.getTime() - now.getTime());
  }

  look();
  for (const event of ["focus", "visibilitychange", "click"]) addEventListener(event, look);
  return date;
}
