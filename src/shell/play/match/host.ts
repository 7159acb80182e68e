import type { ReadonlySignal } from "@preact/signals";
import type { MatchPlay } from "../../../core/match/match-play.ts";
import type { Track } from "../../../core/match/track.ts";

/**
 * Where a seat's actions come from: a person or a bot on this device, or its track in `Host.logged`.
 * A log grows as it is played, and is hurried after; a recording is whole, and keeps the match's pace.
 */
export type Source = "person" | "bot" | "log" | "recording";

/** Whoever holds a match: this device alone, or a room. A session plays it and shows it, and knows no more than this. */
export interface Host {
  /** Asked at every step, so that a bot can pass from one device to another. A person's seat stays theirs. */
  sourceOf(seat: number): Source;
  /**
   * What is known elsewhere of a seat's round, which may grow between steps. Any seat first follows it to its end, so
   * one that returns picks up where its log stops. Its gaps and forfeit are adopted.
   */
  logged?(round: number, seat: number): Track | undefined;
  /** The tick that a round has reached by a clock that never stops. With it, seats run forward and nothing pauses. */
  clock?(round: number): number;
  /** In place of the session's own `judge`, which sees only what this device has shown so far. */
  judge?(play: MatchPlay): boolean;
  /** Called after every tick and every action of this device's seats, and with `isUrgent` when play stops. */
  onProgress(play: MatchPlay, isUrgent: boolean): void;
  /** Called once, as soon as the match is decided. */
  onFinish(play: MatchPlay): void;
  /** Called before play goes on after a pause. Returns false if the host has replaced the session instead. */
  mayResume?(): boolean;
  rematch(): void;
  /** The matches that each seat has won, over rematches. */
  tally: ReadonlySignal<readonly number[]>;
  /** The index of each seat's gamepad, where several people share the device. Play may fill it in. */
  pads: (number | null)[];
}
