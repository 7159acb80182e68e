import type { Style } from "./style.ts";

const PLAIN = { hesitation: 0.3, offDay: 0.6, swaps: true, banking: 0, greed: 1, pairing: 1, caution: 6, patience: 0, foresight: 0 };

/** The opponents in versus, weakest first. `npm run bench -- blitz-ladder` measures the steps between them. */
export const LADDER = {
  pip: { ...PLAIN, rhythmSeconds: [2.6], noiseDegrees: 6, swaps: false, pairing: 0.3, caution: 2 },
  mossback: { ...PLAIN, rhythmSeconds: [2.5], noiseDegrees: 2.5, swaps: false, banking: undefined },
  fizz: { ...PLAIN, rhythmSeconds: [3.2, 0.5, 0.5, 0.5], noiseDegrees: 5, swaps: false },
  carom: { ...PLAIN, rhythmSeconds: [1.4], noiseDegrees: 2.2, banking: 8 },
  bramble: { ...PLAIN, rhythmSeconds: [1.25], noiseDegrees: 2, greed: 0, caution: 20 },
  tock: { ...PLAIN, rhythmSeconds: [1.15], hesitation: 0, noiseDegrees: 1.2, pairing: 4 },
  vesper: { ...PLAIN, rhythmSeconds: [0.72], offDay: 0.5, noiseDegrees: 0.6, greed: 2, patience: 6, foresight: 3 },
  inkwell: { ...PLAIN, rhythmSeconds: [0.7], hesitation: 0.1, offDay: 0.2, noiseDegrees: 0.3, pairing: 2, foresight: 4 },
} satisfies Record<string, Style>;

export type OpponentId = keyof typeof LADDER;
