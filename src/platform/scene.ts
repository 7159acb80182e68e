import type { ComponentType } from "preact";
import type { Status } from "../core/rules.ts";
import type { Point, Size } from "./drawing/geometry.ts";
import type { Painter } from "./drawing/painter.ts";
import type { Sprite } from "./drawing/sprite.ts";
import type { Field } from "./drawing/surface.ts";
import type { Controls } from "./input/controls.ts";
import type { Beat } from "./input/first-move.ts";

/** A game on screen: its view, sounds and controls. It reads the state and never changes it. */
export interface Scene<Event> {
  /** The field to fit into a space given in CSS pixels. Called before the first `draw` and on every resize. */
  layout(space: Size): Field;
  /** Shows the state as it stands and drops every animation. Called first, and after an undo or a seek. */
  reset(): void;
  /** Animates and sounds what an action or a tick did. The state has already changed. */
  show(events: readonly Event[]): void;
  /** Advances animations by one step. In a ticking mode it follows each tick, and goes on after the last. */
  step(): void;
  /**
   * Lists the whole picture, starting with an opaque backdrop. `blend` is how far time has moved
   * towards the next step. Returns whether anything is still moving. The game-over card, and the
   * next move of a turn-based replay, wait a short while for it to return false.
   */
  draw(painter: Painter, blend: number): boolean;
  /** Sprites that play will soon need. They are painted between the first frames, so that no busy frame has to. */
  spritesAhead?(): Sprite[];
  controls: Controls;
  /**
   * A good first move on the board as it stands, for the device in hand. The shell acts it out for a newcomer, and asks
   * again as the run goes on. Empty while there is none to show, and undefined once the player has made one.
   */
  firstMove?(field: Size): Beat[] | undefined;
  /** What the score bar shows, where the view lags behind the rules. Read after each frame. */
  status?(): Status;
  /** In versus: where on the field what an event sends sets off from, and without an event where it arrives. */
  portFor?(event?: Event): Point;
  /** In versus: whether this seat is close to losing. */
  isInDanger?(): boolean;
  /** Buttons and counters that sit below the field, or beside it in landscape. Its size should not change in play. */
  Panel?: ComponentType;
  /** Elements laid over the canvas, in a box of the canvas's size that lets pointers through. */
  Overlay?: ComponentType;
  dispose?(): void;
}
