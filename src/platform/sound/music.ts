import type { Music } from "./speaker.ts";
import { noteHz, playTone, type Tone } from "./tone.ts";

export const STEPS_A_BAR = 16;
const STEPS_A_BEAT = 4;
const TIMER_MS = 25;
const LOOK_AHEAD_SECONDS = 0.18;
/** Leaves the audio thread time to pick up the first note. */
const LEAD_IN_SECONDS = 0.06;
const FADE_SECONDS = 0.02;
const FADED_AFTER_MS = 200;

export interface Note {
  /** A MIDI note number. Undefined is a rest. */
  pitch: number | undefined;
  steps: number;
}

/** One instrument's line. A part that is shorter than its track repeats. */
export interface Part {
  notes: readonly Note[];
  voice(hz: number, seconds: number): Tone;
  echoes?: boolean;
  /** Whether it plays only while the player is in danger. */
  inDanger?: boolean;
}

export interface Track {
  beatsAMinute: number;
  /** Each repeat comes `steps` after the last, at `level` times its strength. */
  echo?: { steps: number; level: number };
  parts: readonly Part[];
}

/** Reads notes such as `F#4:3 -:1`: a pitch or a rest, then its length in steps. */
export function readNotes(text: string): Note[] {
  return Array.from(text.matchAll(/(?:([A-G])(#?)(\d)|-):(\d+)/g), ([, letter, sharp, octave, steps]) => ({
    pitch: letter ? "C D EF G A B".indexOf(letter) + sharp.length + 12 * (Number(octave) + 1) : undefined,
    steps: Number(steps),
  }));
}

export const secondsAStep = (track: Track): number => 60 / track.beatsAMinute / STEPS_A_BEAT;

/** The note that begins on each step, where one does. */
const byStep = (notes: readonly Note[]): (Note | undefined)[] =>
  notes.flatMap((note) => [note, ...Array<undefined>(note.steps - 1).fill(undefined)]);

/** Returns the node to play into, and the function that ends the echo's loop. */
function addEcho(output: AudioNode, track: Track): [AudioNode, () => void] {
  if (!track.echo) return [output, () => {}];
  const delayTime = track.echo.steps * secondsAStep(track);
  const delay = new DelayNode(output.context, { delayTime, maxDelayTime: delayTime });
  const input = new GainNode(output.context);
  input.connect(output);
  input
    .connect(delay)
    .connect(new GainNode(output.context, { gain: track.echo.level }))
    .connect(input);
  return [input, () => input.disconnect()];
}

/**
 * Plays a track in a loop. A timer looks a little way ahead and books each note on the audio clock,
 * so a late timer moves no note. Started again after a stop, it takes up the bar that it left.
 * `isInDanger` is asked on each beat.
 */
export function createMusic(track: Track, isInDanger = (): boolean => false): Music {
  const stepSeconds = secondsAStep(track);
  const lines = track.parts.map(({ notes }) => byStep(notes));
  let step = 0;
  let danger = false;

  return (output) => {
    const { context } = output;
    const fader = new GainNode(context);
    fader.connect(output);
    const [echoInput, endEcho] = addEcho(fader, track);
    step -= step % STEPS_A_BAR;
    const origin = context.currentTime + LEAD_IN_SECONDS - step * stepSeconds;

    function playStep(): void {
      if (step % STEPS_A_BEAT === 0) danger = isInDanger();
      track.parts.forEach(({ voice, echoes, inDanger }, part) => {
        const note = lines[part][step % lines[part].length];
        if (note?.pitch === undefined || (inDanger && !danger)) return;
        const tone = voice(noteHz(note.pitch), note.steps * stepSeconds);
        playTone(echoes ? echoInput : fader, tone, origin + step * stepSeconds);
      });
    }

    function schedule(): void {
      const elapsed = context.currentTime - origin;
      // Steps that a stall has missed are dropped, not played in a burst.
      step = Math.max(step, Math.ceil(elapsed / stepSeconds));
      for (; step * stepSeconds < elapsed + LOOK_AHEAD_SECONDS; step++) playStep();
    }

    schedule();
    const timer = setInterval(schedule, TIMER_MS);
    return () => {
      clearInterval(timer);
      fader.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
      setTimeout(() => {
        fader.disconnect();
        endEcho();
      }, FADED_AFTER_MS);
    };
  };
}
