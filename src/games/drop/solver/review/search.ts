import { type Random, randomStream } from "../../../../core/random.ts";
import { planPass } from "../plan.ts";
import { memoryBytesEach, type Searcher, SHORTEST_PASS_MS } from "../solve.ts";
import type { Task } from "../task.ts";
import { costOf } from "./findings.ts";
import { bestLineFrom, learn, type Spot } from "./spot.ts";

/** Every line is tried at once on the smallest boards. On the next, it is worth a short go. */
const SURE_PROOF = { maxBubbles: 25, maxPositions: 200_000 };
const LIKELY_PROOF = { maxBubbles: 40, maxPositions: 4000 };
/** How many times its usual share of the time goes to the start, and at most to the spot after a costly move. */
const START_WEIGHT = 8;
const DOUBT_WEIGHT = 16;
/** Where the last known clear has just been lost, one pass in this many looks for nothing else. */
const PASSES_PER_CLEARING = 3;

interface ReviewOptions {
  milliseconds: number;
  /** Called after each answer, which may have changed any spot. */
  onProgress?: () => void;
}

export interface Reviewing {
  done: Promise<void>;
  /** Ends the search now. The spots keep what was found. */
  stop(): void;
}

/** A cost may only mean that the search after the move has fallen short, so that is where to look harder. */
const weightOf = (spot: Spot): number =>
  spot.bubbles * (spot.before ? 1 + (DOUBT_WEIGHT * costOf(spot)) / (spot.before.best.score + 1) : START_WEIGHT);

function proofOf({ board, scoring, bubbles, effort, after }: Spot): Task | undefined {
  const isSure = bubbles <= SURE_PROOF.maxBubbles;
  const isLikely =
    bubbles <= LIKELY_PROOF.maxBubbles && effort.passes > 0 && after.every((next) => next.effort.proof !== "tooLarge");
  if (effort.proof || !(isSure || isLikely)) return undefined;
  const { maxPositions } = isSure ? SURE_PROOF : LIKELY_PROOF;
  return { kind: "proof", problem: { board, scoring, goal: "score" }, maxPositions };
}

/** The spot that has had the least of its share. */
function neediest(spots: readonly Spot[]): Spot | undefined {
  const served = (spot: Spot): number => spot.effort.milliseconds / weightOf(spot);
  const open = spots.filter(({ optimal, effort }) => !optimal && effort.proof !== "begun");
  return open.length > 0 ? open.reduce((most, spot) => (served(spot) < served(most) ? spot : most)) : undefined;
}

/** Shares the searchers out among the spots until time is up, all are proved or it is stopped, and then closes them. */
export function searchSpots(
  spots: readonly Spot[],
  searchers: readonly Searcher[],
  { milliseconds, onProgress }: ReviewOptions,
): Reviewing {
  const endMs = performance.now() + milliseconds;
  const proving = new Set<Spot>();
  let running = true;
  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });

  async function prove(spot: Spot, searcher: Searcher, proof: Task): Promise<void> {
    spot.effort.proof = "begun";
    proving.add(spot);
    const { line, clearable } = await searcher.ask(proof);
    proving.delete(spot);
    spot.effort.proof = line ? undefined : "tooLarge";
    if (!line) return;
    learn(spot, line.moves);
    spot.optimal = true;
    spot.unclearable = !clearable;
  }

  /** Each spot is searched as the solver would search it alone, in its share of the time. */
  async function searchFrom(spot: Spot, searcher: Searcher, random: Random): Promise<void> {
    const { board, scoring, effort } = spot;
    const share = weightOf(spot) / spots.reduce((sum, other) => sum + (other.optimal ? 0 : weightOf(other)), 0);
    const totalMs = milliseconds * searchers.length * share;
    const time = { totalMs, spent: effort.milliseconds / totalMs, leftMs: endMs - performance.now() };
    const plan = planPass({ board, passesBegun: effort.passes++, lines: [bestLineFrom(spot)], ...time }, random);
    const wantsClear = spot.before?.clear && !spot.clear && !spot.unclearable;
    const goal = wantsClear && effort.passes % PASSES_PER_CLEARING === 0 ? "clear" : "score";
    const passMs = Math.max(plan.milliseconds, SHORTEST_PASS_MS);
    effort.milliseconds += passMs;
    const { line } = await searcher.ask({
      ...plan,
      kind: "pass",
      problem: { board, scoring, goal },
      milliseconds: passMs,
      memoryBytes: memoryBytesEach(searchers),
    });
    if (line) learn(spot, line.moves);
  }

  async function keepBusy(searcher: Searcher, worker: number): Promise<void> {
    const random = randomStream(`${worker} ${spots[0].effort.passes}`, "review");
    while (running && endMs - performance.now() >= SHORTEST_PASS_MS) {
      const spot = neediest(spots);
      if (!spot) return;
      const proof = proofOf(spot);
      await (proof ? prove(spot, searcher, proof) : searchFrom(spot, searcher, random));
      if (running) onProgress?.();
    }
  }

  const timer = setTimeout(stop, milliseconds);
  const done = Promise.race([stopped, Promise.all(searchers.map(keepBusy))])
    .then(() => {})
    .finally(() => {
      running = false;
      clearTimeout(timer);
      for (const { effort } of proving) effort.proof = undefined;
      for (const searcher of searchers) searcher.close();
    });
  return { done, stop };
}
