import type { Bot } from "../../../core/bot.ts";
import { randomStream } from "../../../core/random.ts";
import { AIMS_PER_DEGREE, MAX_AIM, SWAP } from "../rules/aim.ts";
import { type Cell, copyBoard, forEachNeighbour } from "../rules/board.ts";
import { type Ammo, isSpecial, land } from "../rules/landing.ts";
import { pointsFor } from "../rules/rules.ts";
import type { State } from "../rules/state.ts";
import { middleOf, scanAims, widthOf } from "../solver/openings.ts";
import { shakyShot } from "./hand.ts";

const SCAN_STEP = 2 * AIMS_PER_DEGREE;

/** The points that a shot scores at once. */
function worthOf({ board, tuning }: State, cell: Cell, ammo: Ammo): number {
  let touchesOwnColour = false;
  forEachNeighbour(board, cell, (neighbour) => {
    touchesOwnColour ||= board.cells[neighbour] === ammo;
  });
  if (!touchesOwnColour && !isSpecial(ammo)) return 0;
  return pointsFor(tuning, land(copyBoard(board), cell, ammo));
}

/**
 * Takes the best immediate shot with either bubble, and the easiest of equal ones.
 * `noiseDegrees` is the standard deviation of its aim.
 */
export function createBot(seed: string, noiseDegrees = 2): Bot<State> {
  const random = randomStream(seed, "bot");
  return (state) => {
    let best = { worth: -1, width: 0, middle: 0, ammo: state.loaded };
    for (const [cell, windows] of scanAims(state, -MAX_AIM, SCAN_STEP)) {
      const widest = windows.reduce((wider, next) => (widthOf(next) > widthOf(wider) ? next : wider));
      const [width, middle] = [widthOf(widest), middleOf(widest)];
      for (const ammo of [state.loaded, state.next]) {
        const worth = worthOf(state, cell, ammo);
        if (worth > best.worth || (worth === best.worth && width > best.width)) best = { worth, width, middle, ammo };
      }
    }
    const shot = shakyShot(random, best.middle, noiseDegrees);
    return best.ammo === state.loaded ? [shot] : [SWAP, shot];
  };
}
