const WAVES = ["sine", "triangle", "square", "sawtooth", "pulse", "noise"] as const;

/** One synthesized voice: a quick attack, an optional hold, then a decay to silence. */
export interface Tone {
  /** `pulse` is a 25% pulse wave. `noise` is hiss, filtered around `hz`. */
  wave: (typeof WAVES)[number];
  hz: number;
  /** The pitch that it glides to by its end. */
  toHz?: number;
  seconds: number;
  /** Peak level, from 0 to 1. */
  gain: number;
  /** Seconds after the start of its sound. */
  at?: number;
  attackSeconds?: number;
  /** How long it stays at its peak before it decays. */
  holdSeconds?: number;
}

export type Sound = readonly Tone[];

const DEFAULT_ATTACK_SECONDS = 0.004;
/** An exponential ramp cannot reach 0. */
const SILENCE = 0.0005;
const PULSE_DUTY = 0.25;
const PULSE_HARMONICS = 32;
const PREPARING_GAP_MS = 40;

/** The pitch of a MIDI note number: 69 is the A at 440 Hz, and 12 more is an octave up. */
export const noteHz = (note: number): number => 440 * 2 ** ((note - 69) / 12);

function oncePerContext<Made>(make: (context: BaseAudioContext) => Made): (context: BaseAudioContext) => Made {
  const made = new WeakMap<BaseAudioContext, Made>();
  return (context) => {
    if (!made.has(context)) made.set(context, make(context));
    return made.get(context) as Made;
  };
}

const noiseBuffer = oncePerContext((context) => {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  return buffer;
});

const pulseWave = oncePerContext((context) => {
  const cosines = new Float32Array(PULSE_HARMONICS).map((_, harmonic) =>
    harmonic === 0 ? 0 : Math.sin(harmonic * Math.PI * PULSE_DUTY) / harmonic,
  );
  return context.createPeriodicWave(cosines, new Float32Array(PULSE_HARMONICS));
});

interface Voice {
  source: AudioScheduledSourceNode;
  output: AudioNode;
  pitch: AudioParam;
}

function createVoice(context: BaseAudioContext, { wave, hz }: Pick<Tone, "wave" | "hz">): Voice {
  if (wave === "noise") {
    const source = new AudioBufferSourceNode(context, { buffer: noiseBuffer(context), loop: true });
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: hz });
    return { source, output: source.connect(filter), pitch: filter.frequency };
  }
  const shape = wave === "pulse" ? { periodicWave: pulseWave(context) } : { type: wave };
  const source = new OscillatorNode(context, { ...shape, frequency: hz });
  return { source, output: source, pitch: source.frequency };
}

/** A browser works out a wave's tables on first use, which would hold up a frame. This spreads that over quiet moments. */
export function prepareWaves(context: BaseAudioContext): void {
  for (const [index, wave] of WAVES.entries()) {
    setTimeout(() => createVoice(context, { wave, hz: 440 }), (index + 1) * PREPARING_GAP_MS);
  }
}

export const endOf = ({ at = 0, seconds }: Tone, soundStart: number): number => soundStart + at + seconds;

/** Schedules a tone on the audio clock, live or offline. */
export function playTone(destination: AudioNode, tone: Tone, soundStart: number): void {
  const start = soundStart + (tone.at ?? 0);
  const peak = start + (tone.attackSeconds ?? DEFAULT_ATTACK_SECONDS);
  const end = endOf(tone, soundStart);
  const { source, output, pitch } = createVoice(destination.context, tone);
  if (tone.toHz) pitch.setValueAtTime(tone.hz, start).exponentialRampToValueAtTime(tone.toHz, end);

  const envelope = new GainNode(destination.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(tone.gain, peak)
    .setValueAtTime(tone.gain, peak + (tone.holdSeconds ?? 0))
    .exponentialRampToValueAtTime(SILENCE, end);
  output.connect(envelope).connect(destination);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}
