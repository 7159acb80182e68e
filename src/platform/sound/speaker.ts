import { createMixer, type Mixer } from "./mixer.ts";
import { endOf, playTone, prepareWaves, type Sound } from "./tone.ts";

const MAX_VOICES = 48;
const SUSPEND_AFTER_SECONDS = 2;
/** About a frame. Left to itself, a browser wakes its audio threads at least twice as often. */
export const BUFFER_SECONDS = 0.02;

/** From 0 to 1. */
export interface Volumes {
  effects: number;
  music: number;
}

/** Starts music that plays into `output`, and returns the function that stops it. */
export type Music = (output: AudioNode) => () => void;

export interface Speaker {
  play(sound: Sound): void;
  /** Replaces the music; undefined stops it. Setting the same music again changes nothing. */
  setMusic(music: Music | undefined): void;
  setVolumes(volumes: Volumes): void;
  /** Call from a key press, click or tap: browsers let sound start from nothing else. */
  unlock(): void;
  /** Gives up the output, so that the next `unlock` makes a new one. */
  discard(): void;
}

/** The live audio output. Where audio is missing or blocked it stays silent, and nothing else changes. */
export function createSpeaker(): Speaker {
  let output: { context: AudioContext; mixer: Mixer } | undefined;
  let volumes: Volumes = { effects: 0, music: 0 };
  let music: Music | undefined;
  let stopMusic: (() => void) | undefined;
  let voiceEnds: number[] = [];
  let suspendTimer: ReturnType<typeof setTimeout> | undefined;

  /** A running context costs processor time even in silence, so it runs only while needed. */
  function keepRunning(context: AudioContext): void {
    if (context.state !== "running") context.resume().catch(() => {});
    clearTimeout(suspendTimer);
    if (stopMusic) return;
    const busySeconds = Math.max(context.currentTime, ...voiceEnds) - context.currentTime;
    suspendTimer = setTimeout(() => context.suspend().catch(() => {}), (busySeconds + SUSPEND_AFTER_SECONDS) * 1000);
  }

  function applySettings(): void {
    if (!output) return;
    // Loudness follows the square of a slider better than the slider itself.
    output.mixer.effects.gain.value = volumes.effects ** 2;
    output.mixer.music.gain.value = volumes.music ** 2;
    const wanted = volumes.music > 0 ? music : undefined;
    if (Boolean(wanted) === Boolean(stopMusic)) return;
    stopMusic?.();
    stopMusic = wanted?.(output.mixer.music);
    keepRunning(output.context);
  }

  function book(sound: Sound): void {
    if (!output) return;
    const { context, mixer } = output;
    const now = context.currentTime;
    voiceEnds = voiceEnds.filter((end) => end > now);
    for (const tone of sound.slice(0, MAX_VOICES - voiceEnds.length)) {
      playTone(mixer.effects, tone, now);
      voiceEnds.push(endOf(tone, now));
    }
    keepRunning(context);
  }

  return {
    play(sound) {
      // Straight after the frame, whose picture then need not wait for the sound's nodes.
      if (output && volumes.effects > 0 && sound.length > 0) setTimeout(() => book(sound));
    },
    setMusic(next) {
      if (next === music) return;
      music = undefined;
      applySettings();
      music = next;
      applySettings();
    },
    setVolumes(next) {
      volumes = next;
      applySettings();
    },
    discard() {
      clearTimeout(suspendTimer);
      stopMusic?.();
      output?.context.close().catch(() => {});
      output = undefined;
      stopMusic = undefined;
      voiceEnds = [];
    },
    unlock() {
      if (volumes.effects === 0 && volumes.music === 0) return;
      try {
        if (!output) {
          const context = new AudioContext({ latencyHint: BUFFER_SECONDS });
          output = { context, mixer: createMixer(context) };
          applySettings();
          prepareWaves(context);
        }
        keepRunning(output.context);
      } catch {
        // No audio here: the games play on in silence.
      }
    },
  };
}
