/** How a paced bot plays. Its likings are in bubbles: taking one off the top of the board is worth 1. */
export interface Style {
  /** The time before each shot, in turn. */
  rhythmSeconds: readonly number[];
  /** A shot may take longer than its rhythm by up to this share. */
  hesitation: number;
  /** A whole game may be slower by up to this share, and is then shakier too. So a rematch is always worth a try. */
  offDay: number;
  /** The standard deviation of its aim. */
  noiseDegrees: number;
  swaps: boolean;
  /** For a shot off the wall that pops. A bot without it never aims at a wall. */
  banking: number | undefined;
  /** For each bubble that it sends, or in a Sprint for each pop's worth of points. */
  greed: number;
  /** For a miss that makes a pair, and against one that covers another colour's. */
  pairing: number;
  /** How much more a bubble counts as it nears the line. */
  caution: number;
  /** Against a small pop while there is room to hang more bubbles first, and for every four that it drops. */
  patience: number;
  /** How many of its best shots it follows through to the shot after. */
  foresight: number;
}
