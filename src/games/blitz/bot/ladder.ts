import type { Style } from "./style.ts";

const PLAIN = {
  hesitation: 0.3,
  offDay: 0.7,
  swaps: true,
  banking: 0,
  greed: 1,
  pairing: 1,
  caution: 6,
  patience: 0,
  foresight: 0,
};

/** The opponents in versus, weakest first. `npm run bench -- blitz-ladder` measures the steps between them. */
export const LADDER = {
  pip: { ...PLAIN, rhythmSeconds: [3.5], offDay: 0.5, noiseDegrees: 5.5, swaps: false, pairing: 0.3, caution: 2 },
  mossback: { ...PLAIN, rhythmSeconds: [2.45], noiseDegrees: 2, swaps: false, banking: undefined },
  fizz: { ...PLAIN, rhythmSeconds: [3.4, 0.5, 0.5, 0.5], noiseDegrees: 3.2, swaps: false },
  carom: { ...PLAIN, rhythmSeconds: [1.28], noiseDegrees: 1.2, banking: 8 },
  bramble: { ...PLAIN, rhythmSeconds: [0.98], noiseDegrees: 1, greed: 0, caution: 20 },
  tock: { ...PLAIN, rhythmSeconds: [0.8], hesitation: 0, noiseDegrees: 0.5, pairing: 4 },
  vesper: {
    ...PLAIN,
    rhythmSeconds: [0.7],
    hesitation: 0.1,
    offDay: 0.25,
    noiseDegrees: 0.3,
    greed: 2,
    patience: 6,
    foresight: 3,
  },
  inkwell: {
    ...PLAIN,
    rhythmSeconds: [0.7],
    hesitation: 0.03,
    offDay: 0,
    noiseDegrees: 0.3,
    pairing: 2,
    foresight: 4,
  },
} satisfies Record<string, Style>;

export type OpponentId = keyof typeof LADDER;
