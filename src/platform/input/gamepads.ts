import { common } from "../text/en.ts";
import { PAD } from "./controls.ts";

const POLL_MS = 8;
const DEAD_ZONE = 0.45;
const REPEAT_AFTER_MS = 350;
const REPEAT_EVERY_MS = 110;

export interface GamepadListener {
  /** `repeat` is true for the presses that follow while a button stays down. */
  press(button: number, repeat: boolean): void;
  release(button: number): void;
  disconnect(): void;
}

export function buttonLabel(button: number): string {
  const { select, start } = common.padButtons;
  return ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", select(), start(), "L3", "R3", "↑", "↓", "←", "→"][button];
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame without the gamepad permission throws.
    return [];
  }
}

/** The buttons that are down on any pad. The left stick presses the d-pad direction that it leans to most. */
export function buttonsDown(pads: readonly Pick<Gamepad, "buttons" | "axes">[]): Set<number> {
  const down = new Set<number>();
  for (const { buttons, axes } of pads) {
    for (const [button, { pressed }] of buttons.entries()) if (pressed) down.add(button);
    const [x = 0, y = 0] = axes;
    if (Math.hypot(x, y) < DEAD_ZONE) continue;
    if (Math.abs(x) > Math.abs(y)) down.add(x < 0 ? PAD.left : PAD.right);
    else down.add(y < 0 ? PAD.up : PAD.down);
  }
  return down;
}

/**
 * Polls gamepads, but only while one is connected. The browser itself scans for one all the while that a page listens,
 * so nothing happens until the returned function turns listening on.
 */
export function watchGamepads(listener: GamepadListener): (isListening: boolean) => void {
  const nextRepeatMs = new Map<number, number>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function poll(): void {
    clearTimeout(timer);
    const pads = connectedPads();
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
    const down = buttonsDown(pads);
    const now = performance.now();
    for (const button of nextRepeatMs.keys()) {
      if (down.has(button)) continue;
      nextRepeatMs.delete(button);
      listener.release(button);
    }
    for (const button of down) {
      const due = nextRepeatMs.get(button);
      if (due !== undefined && now < due) continue;
      nextRepeatMs.set(button, now + (due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS));
      listener.press(button, due !== undefined);
    }
  }

  function onDisconnected(): void {
    listener.disconnect();
    poll();
  }

  return (isListening) => {
    const change = isListening ? addEventListener : removeEventListener;
    change("gamepadconnected", poll);
    change("gamepaddisconnected", onDisconnected);
    if (isListening) poll();
  };
}
