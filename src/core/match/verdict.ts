import { firstFault } from "./deliveries.ts";
import { type Outcome, soleBest } from "./match.ts";
import { isOut, outAt, type Round, scoreOf, ticksOf } from "./round.ts";

const NEVER = Number.POSITIVE_INFINITY;

/** The last one standing wins, once its run has passed the deciding knockout. Until then it could yet fall sooner. */
function versusOutcome(round: Round): Outcome | undefined {
  const { runners } = round;
  const outTicks = runners.map((runner) => outAt(round, runner) ?? NEVER);
  const tick = outTicks.toSorted((one, other) => other - one)[1];
  if (tick === NEVER || runners.some((runner) => !isOut(round, runner) && ticksOf(runner) <= tick)) return undefined;
  const byForfeit = runners.some(({ forfeit }) => forfeit?.tick === tick);
  return { winner: soleBest(outTicks), tick, byForfeit };
}

/** The highest score wins, of those who did not forfeit. */
function raceOutcome(round: Round): Outcome | undefined {
  const { runners } = round;
  const tick = Math.max(...runners.map((runner) => outAt(round, runner) ?? NEVER));
  if (tick === NEVER) return undefined;
  const winner = soleBest(runners.map((runner) => (runner.forfeit ? -1 : scoreOf(runner))));
  return { winner, tick, byForfeit: runners.filter(({ forfeit }) => !forfeit).length <= 1 };
}

/** Undefined while the round is open. More of any run cannot change it. */
export const outcomeOf = (round: Round): Outcome | undefined =>
  round.rules.exchange ? versusOutcome(round) : raceOutcome(round);

/** Makes each seat that has broken the rules forfeit, from the tick at which it did. */
export function penalise(round: Round): void {
  for (let fault = firstFault(round); fault; fault = firstFault(round)) {
    round.runners[fault.seat].forfeit = { tick: fault.tick, reason: fault.reason };
  }
}
