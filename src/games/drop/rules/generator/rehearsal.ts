import { createFlood } from "../../../../core/flood.ts";
import { range } from "../../../../core/numbers.ts";
import { type Random, randomFraction } from "../../../../core/random.ts";
import type { Move } from "../board.ts";
import type { Tuning } from "../tuning.ts";
import { type Colouring, matchesGained, neighboursAt, recolour, type Stacks } from "./colouring.ts";
import type { Steps } from "./steps.ts";

/** A game played on a board whose bubbles may still change colour. */
interface Rehearsal {
  colouring: Colouring;
  stacks: Stacks;
  places: Move[];
  /** For each bubble, a bit for each colour that has popped beside it. With that colour it would have popped too. */
  barred: number[];
  /** How many colours a bubble is barred from, plus a random fraction that breaks ties. */
  urgency: number[];
}

/** Two neighbours, and the colour that makes a group of them. */
interface Pairing {
  bubble: number;
  partner: number;
  colour: number;
  cost: number;
}

const neighboursOf = ({ stacks, places }: Rehearsal, bubble: number): number[] =>
  neighboursAt(stacks, ...places[bubble]);

function recolouringCost(
  { colouring, barred }: Rehearsal,
  bubble: number,
  colour: number,
  { weights }: Tuning,
): number {
  const { colourOf, counts } = colouring;
  if (colourOf[bubble] === colour) return 0;
  if (barred[bubble] & (1 << colour)) return Number.POSITIVE_INFINITY;
  const surplus = colouring.matches - colouring.chanceMatches;
  const matchSkew = Math.abs(surplus + matchesGained(colouring, bubble, colour)) - Math.abs(surplus);
  const colourSkew = counts[colour] + 1 - counts[colourOf[bubble]];
  return weights.recolouring + weights.matchSkew * matchSkew + weights.colourSkew * colourSkew;
}

/** Bubbles that are running out of colours go first, while they can still be given a partner. */
function choosePairing(rehearsal: Rehearsal, mostUrgentFirst: number[], tuning: Tuning): Pairing | undefined {
  const { colouring, urgency } = rehearsal;
  let best: Pairing | undefined;
  let tried = 0;
  for (const bubble of mostUrgentFirst) {
    const partners = neighboursOf(rehearsal, bubble);
    for (let colour = 0; colour < colouring.counts.length; colour++) {
      const ownCost = recolouringCost(rehearsal, bubble, colour, tuning) - urgency[bubble];
      for (const partner of partners) {
        const cost =
          ownCost +
          recolouringCost(rehearsal, partner, colour, tuning) -
          tuning.weights.partnerUrgency * urgency[partner];
        if (cost < (best?.cost ?? Number.POSITIVE_INFINITY)) best = { bubble, partner, colour, cost };
      }
    }
    if (best && ++tried === tuning.bubblesTried) break;
  }
  return best;
}

function bar({ barred, urgency }: Rehearsal, bubble: number, colour: number): void {
  if (!(barred[bubble] & (1 << colour))) urgency[bubble]++;
  barred[bubble] |= 1 << colour;
}

/** Notes where the bubbles of these columns are. */
function locate({ stacks, places }: Rehearsal, first: number, last: number): void {
  for (let x = first; x <= last; x++) for (let y = 0; y < stacks[x].length; y++) places[stacks[x][y]] = [x, y];
}

/** Only a group's own columns change, unless one empties and those to its right close up. */
function remove(rehearsal: Rehearsal, group: Int32Array): void {
  const { stacks, places } = rehearsal;
  const columns = group.map((bubble) => places[bubble][0]);
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  for (let x = first; x <= last; x++) stacks[x] = stacks[x].filter((bubble) => !group.includes(bubble));
  rehearsal.stacks = stacks.filter((column) => column.length > 0);
  locate(rehearsal, first, rehearsal.stacks.length < stacks.length ? rehearsal.stacks.length - 1 : last);
}

/**
 * Plays a board until it is empty, recolouring bubbles wherever a pop needs it, but never so that an
 * earlier pop would change. Returns the moves, or undefined at a dead end, which about half of all shuffles meet.
 */
export function* rehearse(colouring: Colouring, random: Random, tuning: Tuning): Steps<Move[] | undefined> {
  const { colourOf } = colouring;
  let left = range(colourOf.length);
  const urgency = left.map(() => randomFraction(random));
  const stacks = [...colouring.stacks];
  const rehearsal: Rehearsal = { colouring, stacks, places: [], barred: left.map(() => 0), urgency };
  locate(rehearsal, 0, stacks.length - 1);
  const flood = createFlood(left.length);
  const stays = (bubble: number): boolean => !flood.reached(bubble);
  const line: Move[] = [];

  while (left.length > 0) {
    left.sort((a, b) => urgency[b] - urgency[a]);
    const pairing = choosePairing(rehearsal, left, tuning);
    if (!pairing) return undefined;
    const { bubble, partner, colour } = pairing;
    recolour(colouring, bubble, colour);
    recolour(colouring, partner, colour);
    line.push(rehearsal.places[bubble]);
    const group = flood.fill([bubble], (member, visit) => {
      for (const other of neighboursOf(rehearsal, member)) {
        if (colourOf[other] === colour) visit(other);
        else bar(rehearsal, other, colour);
      }
    });
    left = left.filter(stays);
    remove(rehearsal, group);
    yield;
  }
  return line;
}
