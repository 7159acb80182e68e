import { DEADLINE_TICKS } from "../match/deliveries.ts";
import { type Round, type Runner, ticksOf } from "../match/round.ts";
import { ticksIn } from "../rules.ts";

/** News that takes longer than this to reach a seat would leave it too little of its deadline. */
const SLOW_NEWS_TICKS = ticksIn(2);

/** A delivery that is in the log, and that its receiver has yet to take. */
interface Posted {
  sender: Runner;
  receiver: Runner;
  /** Among those from this sender to this receiver. */
  index: number;
  /** The entry that holds it. */
  entry: number;
  /** Set once the receiver has owned up to reading that entry. */
  dueTick?: number;
}

/** Follows each delivery of a round from the log to its receiver, so that a slow line is never taken for cheating. */
export interface Postbag {
  /** Call it after each stretch. `heard` is how many entries the mover had read, and `entry` holds the stretch. */
  sort(mover: Runner, heard: number, entry: number): void;
}

function addGap({ gaps }: Runner, from: number, to: number): void {
  const touching = gaps.filter(([start, end]) => start <= to && end >= from);
  const edges = [from, to, ...touching.flat()];
  const before = gaps.filter(([, end]) => end < from).length;
  gaps.splice(before, touching.length, [Math.min(...edges), Math.max(...edges)]);
}

export function createPostbag({ runners }: Round): Postbag {
  const counts = runners.map(() => runners.map(() => 0));
  let waiting: Posted[] = [];

  /** Returns whether it still waits. */
  function chase(posted: Posted, hasJustRead: boolean): boolean {
    const { sender, receiver, index } = posted;
    const sentAt = sender.sent[receiver.seat][index].tick;
    const arrival = receiver.received[sender.seat].at(index);
    const reached = arrival?.tick ?? ticksOf(receiver);
    if (posted.dueTick === undefined) {
      if (reached > sentAt + SLOW_NEWS_TICKS) addGap(receiver, sentAt, reached);
      if (hasJustRead) posted.dueTick = Math.max(reached, sentAt) + DEADLINE_TICKS;
    } else if (reached > posted.dueTick && !sender.forfeit) {
      // The match's own check is not enough: by always reading late, a seat could stay in one long gap.
      receiver.forfeit ??= { tick: posted.dueTick, reason: "ignored" };
    }
    return !arrival;
  }

  return {
    sort(sender, heard, entry) {
      for (const receiver of runners) {
        const known = counts[sender.seat];
        while (known[receiver.seat] < sender.sent[receiver.seat].length) {
          waiting.push({ sender, receiver, entry, index: known[receiver.seat]++ });
        }
      }
      waiting = waiting.filter((posted) => chase(posted, posted.receiver === sender && heard > posted.entry));
    },
  };
}
