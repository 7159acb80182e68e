import type { Point } from "../../src/platform/drawing/geometry.ts";

/** A running browser with one tab, and the little that WebDriver's two protocols have in common. */
export interface Engine {
  version: string;
  open(url: string): Promise<void>;
  /** Evaluates an expression in the page. */
  read<Value>(expression: string): Promise<Value>;
  /** Performs one input source's actions, in WebDriver's format. */
  perform(source: object): Promise<void>;
  close(): Promise<void>;
}

export const WINDOW = { width: 1200, height: 800 };

/** WebDriver's names for keys. */
export const KEYS = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015", space: "\uE00D" };

export function click(engine: Engine, { x, y }: Point): Promise<void> {
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return engine.perform({ type: "pointer", id: "mouse", actions });
}

export function hold(engine: Engine, key: string, milliseconds: number): Promise<void> {
  const actions = [
    { type: "keyDown", value: key },
    { type: "pause", duration: milliseconds },
    { type: "keyUp", value: key },
  ];
  return engine.perform({ type: "key", id: "keyboard", actions });
}
