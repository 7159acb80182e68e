import { batch, type ReadonlySignal, signal } from "@preact/signals";

const COUNTDOWN_FROM = 3;
const COUNTDOWN_BEAT_MS = 450;

/** With the menu, these are the states of a game. */
export type Phase = "playing" | "paused" | "over";

/** Whether play goes on: the state machine, and the countdown that leads back into real-time play. */
export interface Transport {
  phase: ReadonlySignal<Phase>;
  /** Above 0 while play waits to go on. */
  countdown: ReadonlySignal<number>;
  play(afterCountdown: boolean): void;
  enter(phase: Exclude<Phase, "playing">): void;
  /** Whether time stands still. */
  isHeld(): boolean;
  dispose(): void;
}

/** `onChange` is called for each new phase and each beat of the countdown. */
export function createTransport(onChange: (phase: Phase, countdown: number) => void): Transport {
  const phase = signal<Phase>("playing");
  const countdown = signal(0);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function enter(next: Phase, count = 0): void {
    clearTimeout(timer);
    if (count > 0) timer = setTimeout(() => enter("playing", count - 1), COUNTDOWN_BEAT_MS);
    batch(() => {
      countdown.value = count;
      phase.value = next;
    });
    onChange(next, count);
  }

  return {
    phase,
    countdown,
    enter,
    play: (afterCountdown) => enter("playing", afterCountdown ? COUNTDOWN_FROM : 0),
    isHeld: () => phase.value === "paused" || countdown.value > 0,
    dispose: () => clearTimeout(timer),
  };
}
