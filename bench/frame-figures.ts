import type { Readings } from "./probe.ts";
import { atMost, median, percentile, type Row } from "./report.ts";

const FRAME_BUDGET_MS = 8;

/** How smooth a stretch of play was, against the targets for a slow phone. */
export function frameFigures({ frameScriptMs, longTasksMs }: Readings): Row {
  const slow = percentile(frameScriptMs, 0.99);
  return {
    Frames: frameScriptMs.length,
    "Median ms": median(frameScriptMs),
    "99% ms": slow,
    "99% target": atMost(slow, FRAME_BUDGET_MS),
    "Worst ms": Math.max(...frameScriptMs),
    "Tasks over 50 ms": longTasksMs.map(Math.round).join(", ") || "none",
    "Task target": atMost(longTasksMs.length, 0),
  };
}
