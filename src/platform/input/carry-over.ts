import type { Point } from "../drawing/geometry.ts";

/** The longest gap within a double press, and how far its second half may stray, in CSS pixels. */
const DOUBLE_PRESS = {
  button: { withinMs: 300, reach: 0 },
  mouse: { withinMs: 500, reach: 4 },
  finger: { withinMs: 400, reach: 32 },
};
/** A screen that came unasked waits for this long a lull in the presses, but not for ever. */
const LULL_MS = 500;
const LONGEST_WAIT_MS = 3000;

export interface Press {
  /** Names the key, the pad's button or the kind of pointer. */
  source: string;
  kind: keyof typeof DOUBLE_PRESS;
  timeMs: number;
  at?: Point;
  repeat?: boolean;
}

/**
 * Tells which presses were meant for a screen that has gone: a button that is still held, the second half of a double
 * press, or hammering that runs on into a card. It judges each press as it comes, so no other press is delayed.
 */
export interface CarryOver {
  changeScreen(): void;
  /** For a screen that came unasked: every press is carried over until `onLull`. Returns a function that ends the wait. */
  awaitLull(onLull: () => void): () => void;
  isWaiting(): boolean;
  /** Call it once for each press. */
  isCarriedOver(press: Press): boolean;
  /** Whether the screen has changed since this source was last pressed in earnest. */
  isStale(source: string): boolean;
}

function isDouble(first: Press, { kind, timeMs, at }: Press): boolean {
  const { withinMs, reach } = DOUBLE_PRESS[kind];
  const strayed = at && first.at ? Math.hypot(at.x - first.at.x, at.y - first.at.y) : 0;
  return timeMs - first.timeMs < withinMs && strayed <= reach;
}

export function trackCarryOver(): CarryOver {
  const earnest = new Map<string, Press & { screen: number }>();
  let screen = 0;
  let latestKind: Press["kind"] | undefined;
  let prolongWait: (() => void) | undefined;

  const isStale = (source: string): boolean => earnest.get(source)?.screen !== screen;

  return {
    isStale,
    isWaiting: () => prolongWait !== undefined,
    changeScreen() {
      screen++;
    },
    awaitLull(onLull) {
      let lull = setTimeout(end, LULL_MS);
      const limit = setTimeout(end, LONGEST_WAIT_MS);
      function end(): void {
        clearTimeout(lull);
        clearTimeout(limit);
        prolongWait = undefined;
        onLull();
      }
      prolongWait = () => {
        clearTimeout(lull);
        lull = setTimeout(end, LULL_MS);
      };
      return end;
    },
    isCarriedOver(press) {
      if (press.repeat) return isStale(press.source);
      prolongWait?.();
      // Two presses with another device's between them are not a double press.
      const last = latestKind === press.kind && earnest.get(press.source);
      if (prolongWait || (last && isStale(press.source) && isDouble(last, press))) return true;
      earnest.set(press.source, { ...press, screen });
      latestKind = press.kind;
      return false;
    },
  };
}

/** The page's own, which every screen and dialog reports to. */
export const carryOver = trackCarryOver();
