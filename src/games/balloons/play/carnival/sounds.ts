import { later, tune } from "../../../../platform/sound/phrases.ts";
import type { Sound } from "../../../../platform/sound/tone.ts";
import type { Balloon, Event } from "../../rules/carnival/state.ts";
import {
  CATCHES,
  commonSound,
  ESCAPES,
  EXTRA_LIFE,
  FINAL_WHISTLE,
  LANDING_WARNING,
  popSound,
  SHOT,
  together,
} from "../sounds.ts";

const SPLASH: Sound = [{ wave: "noise", hz: 2400, toHz: 500, seconds: 0.28, gain: 0.4 }];
const CRASH: Sound = [
  { wave: "noise", hz: 600, toHz: 120, seconds: 0.22, gain: 0.5 },
  { wave: "sine", hz: 120, toHz: 50, seconds: 0.2, gain: 0.25 },
];
const DIZZY = tune("sine", [79, 76, 79, 74, 76, 72], 0.08, 0.14);
const ROAR: Sound = [{ wave: "sawtooth", hz: 82, toHz: 165, seconds: 0.55, holdSeconds: 0.3, gain: 0.13 }];

/** The sounds that do not depend on what they happened to. */
const PLAIN_SOUNDS = {
  shot: SHOT,
  danger: LANDING_WARNING,
  glance: [{ wave: "triangle", hz: 240, toHz: 180, seconds: 0.04, gain: 0.1 }],
  blast: [{ wave: "noise", hz: 800, toHz: 140, seconds: 0.3, gain: 0.55 }],
  flight: [{ wave: "sine", hz: 660, toHz: 392, seconds: 0.25, attackSeconds: 0.08, gain: 0.06 }],
  gust: [{ wave: "noise", hz: 300, toHz: 1100, seconds: 1.8, attackSeconds: 0.9, gain: 0.22 }],
  act: tune("pulse", [67, 72, 76, 79], 0.09, 0.11),
  cleared: tune("triangle", [72, 76, 79, 84], 0.08, 0.22, 0.3),
  stage: ROAR,
  bossDown: [
    ...CATCHES.bomb,
    { wave: "sawtooth", hz: 520, toHz: 70, seconds: 1, holdSeconds: 0.6, gain: 0.07 },
    ...later(FINAL_WHISTLE, 0.8),
  ],
  offer: tune("sine", [84, 88, 91, 96], 0.07, 0.12, 0.3),
  upgrade: CATCHES.rapid,
  extraLife: EXTRA_LIFE,
} satisfies Partial<Record<Event["type"], Sound>>;

/** It rings higher as its health runs out. */
const hitSound = ({ health, fullHealth }: Balloon): Sound => [
  { wave: "square", hz: 1400 - (700 * health) / fullHealth, seconds: 0.06, gain: 0.07 },
];

function burstSound({ kind, radius }: Balloon, combo: number): Sound {
  const pop = popSound(radius < 18 ? "small" : radius < 25 ? "medium" : "large", combo);
  return kind === "golden" ? [...pop, ...CATCHES.double] : pop;
}

function soundOf(event: Event): Sound {
  switch (event.type) {
    case "gear":
    case "comboTier":
    case "over":
      return commonSound(event);
    case "pop":
      return burstSound(event.balloon, event.combo);
    case "hit":
      return hitSound(event.balloon);
    case "escape":
      return ESCAPES[event.cost];
    case "signal":
      return [
        {
          wave: "sine",
          hz: event.missile === "water" ? 1050 : 1570,
          toHz: 520,
          seconds: 0.9,
          holdSeconds: 0.5,
          gain: 0.08,
        },
      ];
    case "strike":
      if (event.cost === "life") return ESCAPES.life;
      if (event.strike.missile !== "water") return CRASH;
      return event.cost === "stun" ? [...SPLASH, ...DIZZY] : SPLASH;
    default:
      return PLAIN_SOUNDS[event.type];
  }
}

const voiceOf = (event: Event): string => (event.type === "strike" ? `strike ${event.cost}` : event.type);

/** A volley or a chain makes many events of a type at once. One of each is heard, and every pop. */
export const soundFor = (events: readonly Event[]): Sound =>
  together(
    events.filter(
      (event, index) =>
        event.type === "pop" || events.findIndex((other) => voiceOf(other) === voiceOf(event)) === index,
    ),
    soundOf,
  );
