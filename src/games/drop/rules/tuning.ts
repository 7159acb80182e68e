export interface Tuning {
  /** How far the count of matching neighbours may stray from what chance gives, as a share of that. */
  maxMatchSkew: number;
  /** How far a colour's count may stray from an even split, as a share of that. */
  maxColourSkew: number;
  /** How far it may stray in bubbles, where that is more. */
  colourSlack: number;
  /** A small board takes no more colours than leave it this many bubbles of each. */
  minBubblesPerColour: number;
  /** How many bubbles the generator tries as the start of each pop. */
  bubblesTried: number;
  /** What the generator weighs when it picks a pop. */
  weights: { recolouring: number; matchSkew: number; colourSkew: number; partnerUrgency: number };
}

export const RULES_VERSION = 1;

/** By rules version. A stored run holds only its seed, so the boards of a version can never change. */
export const TUNING: Readonly<Record<number, Tuning>> = {
  1: {
    maxMatchSkew: 0.2,
    maxColourSkew: 0.1,
    colourSlack: 1.5,
    minBubblesPerColour: 4,
    bubblesTried: 4,
    weights: { recolouring: 0.5, matchSkew: 1, colourSkew: 1, partnerUrgency: 0.5 },
  },
};

export const MIN_SIDE = 3;
export const MIN_COLOURS = 2;

export const PRESETS = {
  easy: { width: 8, height: 10, colours: 3 },
  normal: { width: 10, height: 12, colours: 4 },
  standard: { width: 15, height: 15, colours: 5 },
} as const;
