import { range } from "../numbers.ts";
import { ticksIn } from "../rules.ts";
import { hasEnded, outAt, type Round, type Runner, ticksOf } from "./round.ts";
import type { Forfeit, Gap } from "./track.ts";

/** Nothing arrives sooner, so it does not matter which seat of a device takes its tick first. */
export const FLIGHT_TICKS = ticksIn(0.5);
export const DEADLINE_TICKS = ticksIn(3);

/** What a seat did wrong, and the forfeit that it costs. */
export interface Fault extends Forfeit {
  seat: number;
}

/** The other seats, starting after the one that `sender` sent to last. */
function inTurnAfter({ runners }: Round, sender: Runner, lastTarget = sender.seat): Runner[] {
  const all = range(runners.length).map((step) => runners[(lastTarget + 1 + step) % runners.length]);
  return all.filter((runner) => runner !== sender);
}

const isOutBy = (round: Round, runner: Runner, tick: number): boolean =>
  (outAt(round, runner) ?? Number.POSITIVE_INFINITY) <= tick;

/** Survivors take turns, as far as the sender knows who they are. That is why it records its choice. */
export function nextTarget(round: Round, sender: Runner): number {
  const others = inTurnAfter(round, sender, sender.targets.at(-1));
  return (others.find((other) => !isOutBy(round, other, ticksOf(sender))) ?? others[0]).seat;
}

/** The next delivery that has had time to reach a seat. */
export function nextArrival({ runners }: Round, receiver: Runner): { source: number; amount: number } | undefined {
  for (const { seat, sent } of runners) {
    const parcel = sent[receiver.seat][receiver.received[seat].length];
    if (parcel && parcel.tick + FLIGHT_TICKS <= ticksOf(receiver)) return { source: seat, amount: parcel.amount };
  }
  return undefined;
}

/** `gaps` are in order of their starts. */
function deadlineOf(sentAt: number, gaps: readonly Gap[]): number {
  let deadline = sentAt + DEADLINE_TICKS;
  let countedTo = sentAt;
  for (const [from, to] of gaps) {
    if (from > deadline) break;
    deadline += Math.max(0, to - Math.max(from, countedTo));
    countedTo = Math.max(countedTo, to);
  }
  return deadline;
}

/** Each arrival matches one send, in order and in time. What the runs so far leave open is no fault. */
function faultInReceiving(round: Round, sender: Runner, receiver: Runner): Fault | undefined {
  const { seat } = receiver;
  const sent = sender.sent[seat];
  const received = receiver.received[sender.seat];
  const gaps = [...sender.gaps, ...receiver.gaps].sort(([one], [other]) => one - other);
  for (const [index, { amount, tick }] of sent.entries()) {
    const arrival = received[index];
    const deadline = deadlineOf(tick, gaps);
    const isOwed = !sender.forfeit || tick < sender.forfeit.tick;
    if (isOwed && (arrival?.tick ?? ticksOf(receiver)) > deadline) return { seat, tick: deadline, reason: "ignored" };
    if (!arrival) return undefined;
    if (arrival.amount !== amount || arrival.tick < tick + FLIGHT_TICKS) {
      return { seat, tick: arrival.tick, reason: "illegal" };
    }
  }
  const unsent = received[sent.length];
  const isCertain = unsent && (ticksOf(sender) >= unsent.tick || hasEnded(round, sender));
  return isCertain ? { seat, tick: unsent.tick, reason: "illegal" } : undefined;
}

/** A sender may pass over only those who were out. */
function faultInSending(round: Round, sender: Runner): Fault | undefined {
  const counts = round.runners.map(() => 0);
  for (const [index, target] of sender.targets.entries()) {
    const { tick } = sender.sent[target][counts[target]++];
    for (const other of inTurnAfter(round, sender, sender.targets[index - 1])) {
      if (other.seat === target) break;
      if ((outAt(round, other) ?? ticksOf(other)) > tick) return { seat: sender.seat, tick, reason: "illegal" };
    }
  }
  return undefined;
}

/** The earliest fault that no forfeit has paid for. A live match and a shared one are checked by this alike. */
export function firstFault(round: Round): Fault | undefined {
  const faults = round.runners.flatMap((runner): (Fault | undefined)[] => [
    runner.isStuck ? { seat: runner.seat, tick: ticksOf(runner), reason: "illegal" } : undefined,
    faultInSending(round, runner),
    ...round.runners.map((sender) => faultInReceiving(round, sender, runner)),
  ]);
  return faults
    .filter((fault) => fault !== undefined)
    .filter(({ seat, tick }) => tick < (round.runners[seat].forfeit?.tick ?? Number.POSITIVE_INFINITY))
    .sort((one, other) => one.tick - other.tick)[0];
}
