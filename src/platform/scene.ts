import type { ComponentType } from "preact";
import type { Action, Setup, Status } from "../core/rules.ts";
import type { Size } from "./drawing/geometry.ts";
import type { Painter } from "./drawing/painter.ts";
import type { Sprite } from "./drawing/sprite.ts";
import type { Field } from "./drawing/surface.ts";
import type { Controls, Device } from "./input/controls.ts";
import type { Music } from "./sound/speaker.ts";
import type { Sound } from "./sound/tone.ts";

/** What the shell lends a game while a run is on screen, whether it is being played or watched. */
export interface Cabinet<State, Options> {
  /** Read it afresh each time: undo and seeking replace the object. Only `act` may change it. */
  readonly state: State;
  readonly setup: Setup<Options>;
  /** True in a replay, which has no player. */
  readonly watching: boolean;
  /** The device that the player used last. */
  readonly device: Device;
  /** Whether the player asked for reduced motion. */
  readonly calm: boolean;

  /** Applies and records an action, and hands its events to `Scene.show`. Returns false if it was refused. */
  act(action: Action): boolean;
  /** For games that set `Game.undo`. An undo calls `Scene.reset`; a redo, like any action, calls `Scene.show`. */
  undo(): boolean;
  redo(): boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Starts the same game again. A puzzle restarts at once; for any other run the player is asked. */
  restart(): void;
  /** Notes on the run that the player had a hint. `line`, the actions that win from here, is saved with the run. */
  noteHint(line?: readonly Action[]): void;
  /** The last such line, after the actions that came before it. It has been in storage, so check it. */
  readonly hinted: readonly Action[];

  preference(name: string): string;
  setPreference(name: string, value: string): void;

  /** Asks for frames. Input and actions do so by themselves; a timer or a worker's answer must call it. */
  wake(): void;
  /** Calls `Scene.layout` again and repaints everything. */
  relayout(): void;
  /** Renders the score bar, `Scene.Panel` and `Scene.Overlay` again. */
  render(): void;
  play(sound: Sound): void;
  /** Sets the music, which the shell stops while the game is paused or over. */
  setMusic(music: Music | undefined): void;
  /** Does nothing unless the player turned vibration on. */
  vibrate(milliseconds: number): void;
  /** Tells screen readers. */
  announce(text: string): void;
  /** Shows a line of text over the field for a few seconds, and announces it. */
  tip(text: string): void;
}

/** A game on screen: its view, sounds and controls. It reads the state and never changes it. */
export interface Scene<Event> {
  /** The field to fit into a space given in CSS pixels. Called before the first `draw` and on every resize. */
  layout(space: Size): Field;
  /** Shows the state as it stands and drops every animation. Called first, and after an undo or a seek. */
  reset(): void;
  /** Animates and sounds what an action or a tick did. The state has already changed. */
  show(events: readonly Event[]): void;
  /** Advances animations by one step. In a real-time game it follows each tick, and goes on after the last. */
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
  /** What the score bar shows, where the view lags behind the rules. Read after each frame. */
  status?(): Status;
  /** Buttons and counters that sit below the field, or beside it in landscape. Its size should not change in play. */
  Panel?: ComponentType;
  /** Elements laid over the canvas, in a box of the canvas's size that lets pointers through. */
  Overlay?: ComponentType;
  dispose?(): void;
}
