import type { Aim } from "../rules/aim.ts";
import { coloursOn, copyBoard, isCleared } from "../rules/board.ts";
import { type Ammo, land } from "../rules/landing.ts";
import { shotsLeft } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { middleOf, windowAround } from "../solver/openings.ts";
import { type Opening, openingsFor, worthOf } from "./judgement.ts";
import type { Style } from "./style.ts";

const SCAN_DEGREES = 2;
const GLANCE_DEGREES = 4;
/** A shot that is still to come counts for less than one in hand. */
const LATER_SHARE = 0.8;
/** What the shot after is taken to be worth on a new board, which cannot be seen yet. */
const NEW_BOARD_WORTH = 12;
/** A narrower opening is measured exactly, so as to aim at its true middle. */
const NARROW_AIMS = 40;

export interface Plan {
  aim: Aim;
  swaps: boolean;
}

interface Candidate extends Opening {
  ammo: Ammo;
  worth: number;
}

/** Best first, and one for each cell and bubble. */
function candidatesFor(state: State, style: Style): Candidate[] {
  const inHand = [...new Set(style.swaps ? [state.loaded, state.next] : [state.loaded])];
  return openingsFor(state, style, SCAN_DEGREES)
    .flatMap((opening) => inHand.map((ammo) => ({ ...opening, ammo, worth: worthOf(state, style, opening, ammo) })))
    .sort((a, b) => b.worth - a.worth)
    .filter(({ cell, ammo }, index, all) => all.findIndex((any) => any.cell === cell && any.ammo === ammo) === index);
}

/** The best shot after this one: with the bubble that stays in hand, or with whichever colour is dealt beside it. */
function worthAfter(state: State, style: Style, { cell, ammo }: Candidate): number {
  const after = { ...state, board: copyBoard(state.board) };
  land(after.board, cell, ammo);
  if (isCleared(after.board)) return NEW_BOARD_WORTH;
  const openings = openingsFor(after, style, GLANCE_DEGREES);
  const bestWith = (held: Ammo): number => Math.max(...openings.map((opening) => worthOf(after, style, opening, held)));
  const kept = ammo === state.loaded ? state.next : state.loaded;
  const sure = bestWith(kept);
  const colours = coloursOn(after.board);
  const total = colours.reduce((sum, dealt) => sum + (dealt === kept ? sure : Math.max(sure, bestWith(dealt))), 0);
  return total / colours.length;
}

/** How many ticks `plan` takes. */
export const planningTicks = ({ foresight }: Style): number => foresight;

/** Chooses a shot from what a player can see, following one candidate through in each tick. */
export function* plan(state: State, style: Style): Generator<undefined, Plan> {
  const candidates = candidatesFor(state, style);
  let [best] = candidates;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < style.foresight; index++) {
    yield;
    const candidate = candidates[index];
    if (!candidate || shotsLeft(state) === 1) continue;
    const worth = candidate.worth + LATER_SHARE * worthAfter(state, style, candidate);
    if (worth > bestWorth) [best, bestWorth] = [candidate, worth];
  }
  const aim = best.width <= NARROW_AIMS ? middleOf(windowAround(state, best.aim)) : best.aim;
  return { aim, swaps: best.ammo !== state.loaded };
}
