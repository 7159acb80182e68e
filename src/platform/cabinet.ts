import type { Action, Setup } from "../core/rules.ts";
import type { Device } from "./input/controls.ts";
import type { Music } from "./sound/speaker.ts";
import type { Sound } from "./sound/tone.ts";

/** The run in front of a scene. A scene never learns who or what makes the moves, only whether it has a player. */
export interface Seat<State, Options> {
  /**
   * Read it afresh each time: undo and seeking replace the object. Only `act` may change it.
   * A component that reads it is rendered again after each turn, undo and seek, but not after a tick.
   */
  readonly state: State;
  readonly setup: Setup<Options>;
  /** True where the moves come from elsewhere, as in a replay. */
  readonly watching: boolean;
  /** True until a daily's first action, which begins its one try. Controls must not make that one by themselves. */
  readonly awaitsPlayer: boolean;
  /** Applies and records an action, and hands its events to `Scene.show`. Returns false if it was refused. */
  act(action: Action): boolean;
  /** Starts the same game again. A puzzle restarts at once; for any other run the player is asked. */
  restart(): void;
}

/** For modes that set `Mode.undo`. An undo calls `Scene.reset`; a redo, like any action, calls `Scene.show`. */
export interface Rewind {
  undo(): boolean;
  redo(): boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export interface HintLog {
  /** Notes on the run that the player had a hint. `line`, the actions that win from here, is saved with the run. */
  note(line?: readonly Action[]): void;
  /** The last such line, after the actions that came before it. It has been in storage, so check it. */
  readonly line: readonly Action[];
}

/** Whoever is at this device. A component that reads any of this is rendered again when it changes. */
export interface Player {
  /** The device that they used last. */
  readonly device: Device;
  /** Whether they asked for reduced motion. */
  readonly calm: boolean;
  preference(name: string): string;
  setPreference(name: string, value: string): void;
}

/** Every way to reach the player, but the canvas. */
export interface Feedback {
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

/** What the shell lends a scene. Hand each part of a game only the pieces that it needs. */
export interface Cabinet<State, Options> {
  seat: Seat<State, Options>;
  rewind: Rewind;
  hints: HintLog;
  player: Player;
  feedback: Feedback;
  /** Asks for frames. Input and actions do so by themselves; a timer or a worker's answer must call it. */
  wake(): void;
}
