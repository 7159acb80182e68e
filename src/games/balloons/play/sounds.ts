import { later, tune } from "../../../platform/sound/phrases.ts";
import { noteHz, type Sound } from "../../../platform/sound/tone.ts";
import { type EscapeCost, type Event, isActive, type State } from "../rules/state.ts";
import type { BalloonSize, Power } from "../rules/tuning.ts";

// Everything is in C major, so that sounds which overlap agree.

// Shots never stop, so they are short, soft and a single voice.
export const SHOT: Sound = [{ wave: "triangle", hz: 420, toHz: 170, seconds: 0.06, gain: 0.07 }];
const LASER_SHOT: Sound = [{ wave: "sawtooth", hz: 1500, toHz: 380, seconds: 0.08, gain: 0.035 }];

const SNAP_HZ: Readonly<Record<BalloonSize, number>> = { small: 2600, medium: 1700, large: 1000 };
/** A combo climbs this scale, then plays round its top. */
const COMBO_CLIMB = [60, 62, 64, 67, 69, 72, 74, 76, 79];
const COMBO_ROUND = [84, 81, 79, 81, 76, 79, 74, 76];
/** A Bomb's pops come in one tick. Only this many sound, one after another. */
const MAX_POPS_AT_ONCE = 5;
const POP_GAP_SECONDS = 0.045;

export function popSound(size: BalloonSize, combo: number): Sound {
  const note = COMBO_CLIMB[combo - 1] ?? COMBO_ROUND[(combo - 1 - COMBO_CLIMB.length) % COMBO_ROUND.length];
  return [
    { wave: "noise", hz: SNAP_HZ[size], seconds: 0.08, gain: 0.7, attackSeconds: 0.001 },
    { wave: "sine", hz: noteHz(note), seconds: 0.2, gain: 0.2 },
  ];
}

export const LANDING_WARNING = tune("pulse", [71, 71], 0.11, 0.09, 0.08);
const THUD: Sound = [{ wave: "sine", hz: 190, toHz: 70, seconds: 0.18, gain: 0.35 }];
export const EXTRA_LIFE = tune("triangle", [76, 79, 88, 84, 86, 91], 0.065, 0.2);
export const FINAL_WHISTLE = tune("triangle", [72, 76, 79, 84, 79, 84], 0.1, 0.24, 0.35);

export const ESCAPES: Readonly<Record<EscapeCost, Sound>> = {
  nothing: THUD,
  shield: [...THUD, ...tune("sine", [81, 88], 0, 0.16, 0.5)],
  life: [...THUD, { wave: "sawtooth", hz: 330, toHz: 90, seconds: 0.5, holdSeconds: 0.2, gain: 0.12 }],
};

export const CATCHES: Readonly<Record<Power, Sound>> = {
  rapid: tune("pulse", [72, 76, 79, 84, 88], 0.035, 0.14, 0.1),
  tri: tune("triangle", [72, 76, 79], 0.08, 0.26),
  freeze: tune("sine", [100, 96, 91, 88, 84], 0.06, 0.14, 0.45),
  double: tune("square", [83, 88, 83, 88], 0.07, 0.08),
  laser: [{ wave: "sawtooth", hz: 200, toHz: 1800, seconds: 0.35, holdSeconds: 0.2, gain: 0.08 }],
  shield: tune("triangle", [55, 62, 67], 0.03, 0.2, 0.55),
  life: EXTRA_LIFE,
  bomb: [
    { wave: "noise", hz: 900, toHz: 90, seconds: 0.8, holdSeconds: 0.1, gain: 0.8 },
    { wave: "sine", hz: 130, toHz: 40, seconds: 0.6, gain: 0.45 },
  ],
};

/** The events that every mode has, and sounds alike. */
export function commonSound(event: Extract<Event, { type: "gear" | "comboTier" | "over" }>): Sound {
  if (event.type === "gear") return tune("triangle", [COMBO_CLIMB[event.gear] + 12], 0, 0.16, 0.08);
  if (event.type === "over") return later(tune("triangle", [67, 64, 60, 55, 48], 0.16, 0.26, 0.45), 0.35);
  return later(tune("triangle", event.multiplier < 2 ? [76, 81] : [79, 84, 91], 0.07, 0.16), 0.08);
}

function soundOf(event: Event, state: State): Sound {
  switch (event.type) {
    case "shot":
      return isActive(state, "laser") ? LASER_SHOT : SHOT;
    case "pop":
      return popSound(event.balloon.size, event.combo);
    case "level":
      // Late in a game a level passes every second or two, so this is no fanfare.
      return later(tune("sine", [91, 96], 0.06, 0.06), 0.1);
    case "milestone":
      return later(EXTRA_LIFE, 0.1);
    case "danger":
      // A Sprint's sky is so full that the warning would never stop.
      return state.difficulty.clock ? [] : LANDING_WARNING;
    case "escape":
      return ESCAPES[event.cost];
    case "gift":
      return tune("sine", [88, 93, 100], 0.05, 0.07);
    case "catch":
      return CATCHES[event.gift.power];
    case "expire":
      return tune("triangle", [67, 60], 0.09, 0.15);
    case "clock":
      return event.seconds > 0 ? tune("square", [event.seconds > 3 ? 79 : 84], 0, 0.07, 0.09) : FINAL_WHISTLE;
    default:
      return commonSound(event);
  }
}

/** Sounds one tick's events together, with its pops one after another. */
export function together<Heard extends { type: string }>(
  events: readonly Heard[],
  soundOfOne: (event: Heard) => Sound,
): Sound {
  let pops = 0;
  return events.flatMap((event) => {
    if (event.type !== "pop") return soundOfOne(event);
    return pops < MAX_POPS_AT_ONCE ? later(soundOfOne(event), pops++ * POP_GAP_SECONDS) : [];
  });
}

export const soundFor = (events: readonly Event[], state: State): Sound =>
  together(events, (event) => soundOf(event, state));
