/** Simulated time: things happen in order, as fast as they can be worked out. */
export interface Timeline {
  nowMs(): number;
  at(timeMs: number, happen: () => void): void;
  runUntil(isDone: () => boolean, limitMs: number): void;
}

export function createTimeline(): Timeline {
  /** The next comes last. */
  const agenda: { timeMs: number; happen(): void }[] = [];
  let nowMs = 0;
  return {
    nowMs: () => nowMs,
    at(timeMs, happen) {
      agenda.splice(agenda.findLastIndex((item) => item.timeMs > timeMs) + 1, 0, { timeMs, happen });
    },
    runUntil(isDone, limitMs) {
      while (!isDone() && (agenda.at(-1)?.timeMs ?? limitMs) < limitMs) {
        const [next] = agenda.splice(-1);
        nowMs = Math.max(nowMs, next.timeMs);
        next.happen();
      }
    },
  };
}
