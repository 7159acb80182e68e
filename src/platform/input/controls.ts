import type { Point } from "../drawing/geometry.ts";
import type { Words } from "../text/catalogue.ts";

export type Device = "keys" | "mouse" | "touch" | "gamepad";

/** Buttons of the standard gamepad. The left stick counts as the d-pad. */
export const PAD = {
  confirm: 0,
  back: 1,
  west: 2,
  north: 3,
  leftShoulder: 4,
  rightShoulder: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/** Something a player can ask for by key or gamepad. Its keys can be remapped. */
export interface Command {
  label: Words;
  /**
   * A key is chosen by position, as a `KeyboardEvent.code` (`KeyW`, `Space`), or by letter, as one
   * lower-case character (`h`). `Mod+z` and `Mod+Shift+z` are chords with Ctrl or Cmd.
   */
  keys: readonly string[];
  pad: readonly number[];
  /** Whether holding it presses it again and again, as a text cursor does. */
  repeats?: boolean;
}

export type Commands = Readonly<Record<string, Command>>;

/** A finger, pen or mouse, in field units. It can lie outside the field. */
export interface Pointer extends Point {
  id: number;
  isMouse: boolean;
  /** Position in CSS pixels, for gestures that are measured on the glass. */
  screen: Point;
}

/** Which commands are down. One that was pressed counts until the end of the next step, however short the tap. */
export interface Held {
  has(command: string): boolean;
  /** Of these commands, the held one that was pressed last. */
  latest<Name extends string>(commands: readonly Name[]): Name | undefined;
}

/** Turns input into actions. It hears nothing unless the game is being played. */
export interface Controls {
  press?(command: string): void;
  /** A finger lands or the primary button goes down, anywhere in the play area. */
  pointerDown?(pointer: Pointer): void;
  /** A pointer that is down moves. */
  pointerMove?(pointer: Pointer): void;
  pointerUp?(pointer: Pointer): void;
  /** The gesture was taken away, by the system or by a pause, and must do nothing. */
  pointerCancel?(pointer: Pointer): void;
  /** The mouse moves with no button down; undefined when it leaves. */
  hover?(pointer: Pointer | undefined): void;
  wheel?(pointer: Pointer, deltaY: number): void;
  /** Runs before each step. Steps keep coming while a command is held. */
  step?(held: Held): void;
}
