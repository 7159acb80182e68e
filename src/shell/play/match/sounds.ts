import { later, tune } from "../../../platform/sound/phrases.ts";
import { noteHz, type Sound } from "../../../platform/sound/tone.ts";

export const GO: Sound = [{ wave: "triangle", hz: noteHz(88), seconds: 0.3, gain: 0.2 }];

/** A ringside bell, struck twice over a thud. */
export const KNOCKOUT: Sound = [
  { wave: "sine", hz: 130, toHz: 45, seconds: 0.45, gain: 0.3 },
  ...tune("sine", [88, 88], 0.18, 0.14, 0.6),
  ...tune("sine", [100, 100], 0.18, 0.05, 0.35),
];

/** These follow the end of a round. */
export const ROUND_WON: Sound = later(tune("triangle", [72, 76, 79, 84], 0.09, 0.2, 0.25), 0.7);
export const ROUND_LOST: Sound = later(tune("triangle", [67, 64, 60], 0.16, 0.16, 0.3), 0.7);
