import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Loop } from "../../platform/loop.ts";
import { loopFor } from "./director.ts";
import type { Stage } from "./stage.ts";

const STEPS_AFTER_THE_END = 180;

/** Something recorded, a run or a match, on its stages. Positions are in turns or ticks. */
export interface Reel {
  length: number;
  reached(): number;
  /** The first one's music is played. */
  stages(): readonly Stage[];
  /** Makes the next move, unless it is too soon after the last. Returns whether it did. */
  advance(stepsWaited: number): boolean;
  /** Runs after each step's move. */
  animate(): void;
  seek(position: number): void;
  /** Whether its scenes have an ending to show. */
  isOver(): boolean;
  onPause(): void;
}

/** The controls of a replay. */
export interface Playback {
  length: number;
  playing: ReadonlySignal<boolean>;
  speed: Signal<number>;
  pause(): void;
  resume(): void;
  seek(position: number): void;
  dispose(): void;
}

export function createPlayback(loadReel: (loop: Loop) => Reel): Playback {
  const playing = signal(true);
  const speed = signal(1);
  let stepsWaited = 0;

  const isAtEnd = (): boolean => reel.reached() === reel.length;

  function pause(): void {
    reel.onPause();
    playing.value = false;
  }

  function step(): void {
    stepsWaited++;
    if (!isAtEnd() && reel.advance(stepsWaited)) stepsWaited = 0;
    if (isAtEnd()) pause();
    reel.animate();
  }

  function seek(position: number): void {
    stepsWaited = 0;
    reel.seek(position);
  }

  const loop = loopFor({
    step,
    stages: () => reel.stages(),
    isRunning: () => playing.value || (isAtEnd() && stepsWaited < STEPS_AFTER_THE_END && reel.isOver()),
    needsSteps: () => playing.value,
  });
  const reel = loadReel(loop);

  const stopFollowing = effect(() => {
    loop.speed = speed.value;
    reel.stages()[0].feedback.setMusicOn(playing.value && speed.value === 1);
    loop.wake();
  });

  return {
    length: reel.length,
    playing,
    speed,
    seek,
    pause,
    resume() {
      if (isAtEnd()) seek(0);
      playing.value = true;
    },
    dispose() {
      stopFollowing();
      loop.stop();
      for (const stage of reel.stages()) stage.dispose();
    },
  };
}
