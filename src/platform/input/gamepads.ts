import { common } from "../text/en.ts";
import { PAD } from "./controls.ts";

const POLL_MS = 8;
const DEAD_ZONE = 0.45;
const REPEAT_AFTER_MS = 350;
const REPEAT_EVERY_MS = 110;

/** `pad` is the pad's index, which stays the same for as long as it is connected. */
export interface GamepadListener {
  /** `repeat` is true for the presses that follow while a button stays down. */
  press(button: number, repeat: boolean, pad: number): void;
  release(button: number, pad: number): void;
  connect?(): void;
  disconnect(pad: number): void;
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

export const isPadConnected = (index: number): boolean => connectedPads().some((pad) => pad.index === index);

type PadState = Pick<Gamepad, "index" | "mapping" | "buttons" | "axes">;

interface KnownPad {
  nextRepeatMs: Map<number, number>;
  /** A virtual joystick's axes rest at -1, so an unknown pad has a stick only once that has been seen centred. */
  hasStick: boolean;
}

/** The d-pad direction that the left stick leans to most. */
function leaning([x = 0, y = 0]: readonly number[]): number | undefined {
  if (Math.hypot(x, y) < DEAD_ZONE) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? PAD.left : PAD.right;
  return y < 0 ? PAD.up : PAD.down;
}

/** Returns a function that takes each reading of the pads, and tells `listener` what has changed on each. */
export function followPads(listener: GamepadListener): (pads: readonly PadState[], nowMs: number) => void {
  const known = new Map<number, KnownPad>();

  function buttonsDown({ index, mapping, buttons, axes }: PadState): number[] {
    const pad = known.get(index) ?? { nextRepeatMs: new Map(), hasStick: mapping === "standard" };
    known.set(index, pad);
    const down = buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []));
    const direction = leaning(axes);
    pad.hasStick ||= direction === undefined;
    return pad.hasStick && direction !== undefined ? [...down, direction] : down;
  }

  return (pads, nowMs) => {
    const downOn = new Map(pads.map((pad) => [pad.index, buttonsDown(pad)]));
    for (const [index, { nextRepeatMs }] of known) {
      const down = downOn.get(index) ?? [];
      if (!downOn.has(index)) known.delete(index);
      for (const button of nextRepeatMs.keys()) {
        if (down.includes(button)) continue;
        nextRepeatMs.delete(button);
        listener.release(button, index);
      }
      for (const button of down) {
        const dueMs = nextRepeatMs.get(button);
        if (dueMs !== undefined && nowMs < dueMs) continue;
        nextRepeatMs.set(button, nowMs + (dueMs === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS));
        listener.press(button, dueMs !== undefined, index);
      }
    }
  };
}

/**
 * Polls gamepads, but only while one is connected. The browser itself scans for one all the while that a page listens,
 * so nothing happens until the returned function turns listening on.
 */
export function watchGamepads(listener: GamepadListener): (isListening: boolean) => void {
  const read = followPads(listener);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function poll(): void {
    clearTimeout(timer);
    const pads = connectedPads();
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
    read(pads, performance.now());
  }

  function onConnected(): void {
    listener.connect?.();
    poll();
  }

  function onDisconnected({ gamepad }: GamepadEvent): void {
    listener.disconnect(gamepad.index);
    poll();
  }

  return (isListening) => {
    const change = isListening ? addEventListener : removeEventListener;
    change("gamepadconnected", onConnected);
    change("gamepaddisconnected", onDisconnected);
    if (isListening) poll();
  };
}
