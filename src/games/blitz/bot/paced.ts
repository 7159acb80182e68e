import { botOfTurns, type PacedBot, type Turn, waitTicks } from "../../../core/paced-bot.ts";
import { randomFraction, randomStream } from "../../../core/random.ts";
import { type Action, ticksIn } from "../../../core/rules.ts";
import { type Aim, SWAP } from "../rules/aim.ts";
import { copyState, type State } from "../rules/state.ts";
import { shakyShot } from "./hand.ts";
import { plan, planningTicks } from "./planner.ts";
import type { Style } from "./style.ts";

/** From making up its mind, and swapping, to the shot. */
const AIMING_TICKS = 6;
/** What it loses when a row lands while it takes aim. */
const STARTLED_TICKS = 6;

/** How much more its hand shakes on a day when it takes twice as long. */
const OFF_DAY_DEGREES = 4;

const looksSame = (a: State, b: State): boolean =>
  a.board.cells.every((colour, cell) => colour === b.board.cells[cell]);

/** A bot that looks, thinks, swaps and shoots at a person's pace. */
export function createPacedBot(style: Style, seed: string): PacedBot<State> {
  const random = randomStream(seed, "paced bot");
  const badness = style.offDay * randomFraction(random);
  const noiseDegrees = style.noiseDegrees + badness * OFF_DAY_DEGREES;

  function* takeAim(state: State, thinking: Style): Generator<Action[] | undefined, { aim: Aim; seen: State }> {
    const seen = copyState(state);
    const { aim, swaps } = yield* plan(seen, thinking);
    yield swaps ? [SWAP] : [];
    return { aim, seen };
  }

  return botOfTurns(function* (state): Turn {
    const seconds = style.rhythmSeconds[state.shots % style.rhythmSeconds.length];
    const ticks = ticksIn(seconds * (1 + badness) * (1 + style.hesitation * randomFraction(random)));
    // The swap and the shot each take a tick, and the end of the turn a third.
    yield* waitTicks(ticks - planningTicks(style) - AIMING_TICKS - 3);
    let { aim, seen } = yield* takeAim(state, style);
    yield* waitTicks(AIMING_TICKS);
    if (!looksSame(seen, state)) {
      yield* waitTicks(STARTLED_TICKS);
      ({ aim } = yield* takeAim(state, { ...style, foresight: 0 }));
    }
    yield [shakyShot(random, aim, noiseDegrees)];
  });
}
