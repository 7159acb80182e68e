import { createEffects, type Effects } from "../../../platform/art/effects.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Aim } from "../rules/aim.ts";
import type { Ammo } from "../rules/landing.ts";
import { copyState, type Event, type State } from "../rules/state.ts";
import { atRest, LONG_AGO, type Motion } from "./cluster.ts";
import type { Debris } from "./debris.ts";
import type { Launcher } from "./launcher.ts";

/** A shot that the rules have settled, and that the player still sees in the air. */
export interface Flight {
  ammo: Ammo;
  path: Point[];
  /** It lies ahead while a watched launcher swings round from `swingsFrom` to `aim`. */
  firedAt: number;
  swingsFrom: Aim;
  aim: Aim;
  radiiPerStep: number;
  /** How far along the path the bounces still to come lie, and last the end. */
  marks: number[];
  /** What is shown when it lands. In versus that includes any row that came meanwhile. */
  events: readonly Event[];
  after: State;
}

/** All that is on screen. Times are in steps. */
export interface Display {
  now: number;
  /** A copy of the state that lags behind the rules for as long as a bubble flies. */
  shown: State;
  flight: Flight | undefined;
  motion: Motion;
  launcher: Launcher;
  debris: Debris[];
  effects: Effects;
  hasGuide: boolean;
  hint: Aim | undefined;
  /** In versus: how things stood at the last tick that was shown. */
  lastTick: number | undefined;
  wasInDanger: boolean;
}

export const createDisplay = (state: State, aim: Aim, isCalm: () => boolean): Display => ({
  now: 0,
  shown: copyState(state),
  flight: undefined,
  motion: atRest(),
  launcher: { aim, firedAt: LONG_AGO, swappedAt: LONG_AGO },
  debris: [],
  effects: createEffects(isCalm),
  hasGuide: false,
  hint: undefined,
  lastTick: state.duel?.ticks,
  wasInDanger: false,
});
