import { noteHz, type Sound, type Tone } from "../../../platform/sound/tone.ts";
import type { Event } from "../rules/state.ts";

/** MIDI notes one after another, the last of them held. */
function phrase(wave: Tone["wave"], gain: number, gap: number, notes: readonly number[], at = 0): Sound {
  return notes.map((note, index) => {
    const length = index === notes.length - 1 ? 4 * gap : gap;
    return { wave, gain, hz: noteHz(note), at: at + index * gap, holdSeconds: length / 2, seconds: length * 1.6 };
  });
}

const CLAIM_SCALE = [67, 69, 71, 74, 76, 79, 81, 83, 86];

/** The bigger the claim, the further the scale climbs. */
function claimSound(cells: number, slow: boolean): Sound {
  const notes = CLAIM_SCALE.slice(0, 2 + Math.floor(Math.sqrt(cells) / 6));
  const octaveUp = notes.map((note) => note + 12);
  return [
    { wave: "noise", hz: 500, toHz: 3000, seconds: 0.1 + notes.length * 0.04, gain: 0.12, attackSeconds: 0.04 },
    ...phrase("pulse", 0.11, 0.045, notes),
    ...(slow ? phrase("sine", 0.1, 0.045, octaveUp, 0.02) : []),
  ];
}

const FANFARE: Sound = [
  ...phrase("pulse", 0.13, 0.11, [67, 71, 74, 79, 76, 79, 81, 83], 0.4),
  ...phrase("triangle", 0.22, 0.22, [55, 59, 60, 62, 55], 0.29),
  // The whistled call has the last word.
  ...phrase("sine", 0.14, 0.16, [95, 91], 1.7),
];

const HIT: Sound = [
  { wave: "noise", hz: 1400, toHz: 200, seconds: 0.35, gain: 0.4 },
  { wave: "square", hz: 392, toHz: 65, seconds: 0.45, gain: 0.13, holdSeconds: 0.15 },
];

const CRATE_NOTES = { speed: [67, 74, 79, 86, 91], freeze: [95, 91, 88, 83, 79], shield: [72, 79, 72, 84] };
const STAR_NOTES = [79, 86, 91, 95, 98];
const ROAR_HZ = { triceratops: 600, queen: 4000, kraken: 1200, dragon: 2200 };

export const GAME_OVER: Sound = phrase("triangle", 0.25, 0.2, [71, 67, 64, 60, 59, 55], 0.5);

/** A hammer's tap for each post of a fence. */
export const postSound = (slow: boolean): Sound => [
  { wave: "triangle", hz: slow ? 330 : 520, toHz: slow ? 220 : 340, seconds: 0.05, gain: 0.11 },
];

export function soundOf(event: Event): Sound {
  switch (event.type) {
    case "fenceStarted":
      return [{ wave: "pulse", hz: 392, toHz: 587, seconds: 0.09, gain: 0.1 }];
    case "fuseLit":
      return [
        { wave: "noise", hz: 5000, seconds: 0.9, gain: 0.18, holdSeconds: 0.4 },
        ...phrase("square", 0.06, 0.06, [88, 82, 88, 82]),
      ];
    case "claimed":
      return claimSound(event.cells, event.slow);
    case "gnawed":
      return [0, 0.07].map((at) => ({ wave: "noise", hz: 900, seconds: 0.05, gain: 0.2, at }));
    case "caught":
    case "moleCaught":
      return phrase("square", 0.07, 0.07, [84, 91, 88, 96], 0.3);
    case "parted":
      return phrase("pulse", 0.1, 0.06, [74, 86, 79, 91], 0.25);
    case "crateOpened":
      return phrase("triangle", 0.2, 0.05, CRATE_NOTES[event.power], 0.15);
    case "starWon":
      return phrase("sine", 0.16, 0.09, STAR_NOTES.slice(0, 2 + event.stars), 0.2);
    case "shieldBroke":
      return phrase("sine", 0.1, 0.04, [100, 95, 98, 91]);
    case "spat":
      return [{ wave: "sine", hz: 700, toHz: 240, seconds: 0.08, gain: 0.12 }];
    case "signalled":
      return [0, 0.5, 1].map((at) => ({ wave: "square", hz: 110 + 40 * at, toHz: 220, seconds: 0.3, gain: 0.09, at }));
    case "bossAttacked":
      return [{ wave: "noise", hz: ROAR_HZ[event.boss], toHz: 300, seconds: 0.5, gain: 0.25, holdSeconds: 0.15 }];
    case "bossCrashed":
      return [{ wave: "triangle", hz: 150, toHz: 40, seconds: 0.3, gain: 0.35 }];
    case "scorched":
      return [0.1, 0.2, 0.27].map((at) => ({ wave: "noise", hz: 3000, seconds: 0.06, gain: 0.12, at }));
    case "hit":
      return HIT;
    case "clockTicked":
      return event.seconds > 0
        ? phrase("square", 0.08, 0.08, [83])
        : phrase("pulse", 0.12, 0.12, [91, 86, 83, 79], 0.4);
    case "returned":
      return [{ wave: "sine", hz: 330, toHz: 880, seconds: 0.18, gain: 0.15 }];
    case "cleared":
      return FANFARE;
    case "levelStarted":
      return event.extraLife ? phrase("pulse", 0.11, 0.07, [76, 79, 83, 88, 86, 91]) : [];
  }
}
