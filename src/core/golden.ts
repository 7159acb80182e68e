import type { Bot } from "./bot.ts";
import { fingerprint } from "./hash.ts";
import { act, isOver, type Play, startPlay, tick } from "./play.ts";
import type { Random } from "./random.ts";
import type { Action, Rules, Setup } from "./rules.ts";
import type { Run } from "./run.ts";

/** How to make one golden run. `npm run golden` tries seeds until the player reaches all that is listed. */
export interface GoldenPlan<State = unknown, Options = unknown, Event = unknown> {
  name: string;
  rules: Rules<State, Options, Event>;
  options: Options;
  /** The run stops once it has passed all these landmarks. */
  reaches: string[];
  createPlayer(setup: Setup<Options>): Bot<State>;
}

/** What a game exports as `golden` from `rules/golden/golden.ts`. */
export interface Golden<State = unknown, Options = unknown, Event = unknown> {
  /**
   * What is hashed, with no names, so that fields can be renamed and added. Stored hashes rest on these numbers
   * and their order: a new mode may append its own, but only in that mode.
   */
  numbersOf(state: State): (number | boolean)[];
  /** The landmarks that a step has passed, given the state after it. These are not hashed. */
  landmarksOf(state: State, events: Event[]): string[];
  plans: GoldenPlan<State, Options, Event>[];
}

/** An entry in a game's `rules/golden/fixtures/runs.json`. */
export interface PinnedRun {
  name: string;
  version: number;
  score: number;
  code: string;
  hashes: string[];
}

export interface Trace {
  score: number;
  hashes: string[];
  landmarks: Set<string>;
}

const TICKS_PER_SAMPLE = 60;
/** Every sample goes into the next hash, so keeping a few is enough, and shows roughly where a run went astray. */
const SAMPLES_PER_HASH = 10;

/** Stands for a random stream's state, and leaves the stream as it is. */
export function nextDraws(random: Random): number[] {
  const copy = random.clone();
  return [copy.next(), copy.next()];
}

/** Plays one turn or one tick, and returns the landmarks that it passed. */
export function playStep(golden: Golden, play: Play, actions: readonly Action[]): string[] {
  const events: unknown[] = [];
  for (const action of actions) act(play, action, events);
  tick(play, events);
  const landmarks = golden.landmarksOf(play.state, events);
  return isOver(play) ? [...landmarks, play.rules.status(play.state).ending?.won ? "won" : "lost"] : landmarks;
}

/** A run's actions, grouped by turn or by tick. */
function stepsOf(rules: Rules, { actions, actionTicks, ticks }: Run): Action[][] {
  if (!rules.tick) return actions.map((action) => [action]);
  // A game that an action ends has a last step with no tick.
  const steps = Array.from({ length: actionTicks.at(-1) === ticks ? ticks + 1 : ticks }, (): Action[] => []);
  for (const [index, action] of actions.entries()) steps[actionTicks[index]].push(action);
  return steps;
}

/** Replays a run, hashing its state along the way. */
export function traceRun(golden: Golden, rules: Rules, run: Run): Trace {
  const play = startPlay(rules, run);
  const stepsPerSample = rules.tick ? TICKS_PER_SAMPLE : 1;
  const hashAfter = (earlier: string): string => fingerprint(`${earlier} ${golden.numbersOf(play.state).map(Number)}`);
  const landmarks = new Set<string>();
  const hashes: string[] = [];
  let hash = "";
  for (const [step, actions] of stepsOf(rules, run).entries()) {
    if (step % stepsPerSample === 0) hash = hashAfter(hash);
    if (step % (stepsPerSample * SAMPLES_PER_HASH) === 0) hashes.push(hash);
    for (const landmark of playStep(golden, play, actions)) landmarks.add(landmark);
  }
  return { score: rules.status(play.state).score, hashes: [...hashes, hashAfter(hash)], landmarks };
}
