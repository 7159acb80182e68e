import type { Commands } from "../../../platform/input/controls.ts";
import type { Bindings } from "../../../platform/input/keys.ts";

/** For each half of a shared keyboard, what stands in for the arrows and Space. Keys are chosen by position. */
export const HANDS = [
  { ArrowUp: "KeyW", ArrowLeft: "KeyA", ArrowDown: "KeyS", ArrowRight: "KeyD", Space: "Space" },
  { ArrowUp: "ArrowUp", ArrowLeft: "ArrowLeft", ArrowDown: "ArrowDown", ArrowRight: "ArrowRight", Space: "Enter" },
] as const;

/** The hand that also has the mouse. */
export const MOUSE_HAND = 1;

/** A game's commands on one half of the keyboard. Those that have no arrow or Space are left without a key. */
export function handBindings(commands: Commands, hand: number): Bindings {
  const standIns: Readonly<Record<string, string>> = HANDS[hand];
  const keysOf = (keys: readonly string[]): string[] =>
    keys.flatMap((key) => standIns[key] ?? []).flatMap((key) => (key === "Enter" ? [key, "NumpadEnter"] : key));
  return Object.fromEntries(Object.entries(commands).map(([name, { keys }]) => [name, keysOf(keys)]));
}
