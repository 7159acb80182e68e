import { type ByteReader, MAX_VARINT, readList, writeList, writeVarint } from "./bytes.ts";
import { problem } from "./problems.ts";
import { type NumberCoder, readNumbers, writeNumbers } from "./range-coder.ts";
import type { Action } from "./rules.ts";
import type { Run } from "./run.ts";

export type Moves = Pick<Run, "actions" | "actionTicks" | "ticks">;

const MOST_FAVOURITES = 6;
/** An action is a favourite if it makes up more than this share of a run, and is repeated often enough to pay. */
const FAVOURITE = { share: 0.06, times: 4 };
/** A few bytes can stand for any number of actions, so the count is checked before they are read. */
const MOST_ACTIONS = 2_000_000;

/** Kind 0 is any action but a favourite; the favourites follow. */
const KINDS = MOST_FAVOURITES + 1;
const KIND_CONTEXTS = 0;
const GAP_CONTEXTS = KINDS * KINDS;
const STEP_CONTEXTS = 2 * KINDS * KINDS;

/** 0, -1, 1, -2, … as 0, 1, 2, 3, … */
const fold = (step: number): number => (step < 0 ? -2 * step - 1 : 2 * step);
const unfold = (folded: number): number => (folded % 2 === 1 ? -(folded + 1) / 2 : folded / 2);

function favouritesOf(actions: readonly Action[]): Action[] {
  const counts = new Map<Action, number>();
  for (const action of actions) counts.set(action, (counts.get(action) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count > Math.max(FAVOURITE.times, FAVOURITE.share * actions.length))
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_FAVOURITES)
    .map(([action]) => action);
}

/**
 * Codes `count` moves and returns them. A writer takes them from `known`; a reader knows only the ticks.
 * In any game a few actions are buttons, which come in patterns, and the rest are places, each near the one before.
 */
function codeMoves(code: NumberCoder, favourites: readonly Action[], count: number, known: Moves): Moves {
  const moves: Moves = { actions: [], actionTicks: [], ticks: known.ticks };
  let [lastKind, kindBefore, place, tick] = [0, 0, 0, 0];
  for (let index = 0; index < count; index++) {
    const action = known.actions[index] ?? 0;
    const kind = code(KIND_CONTEXTS + lastKind * KINDS + kindBefore, favourites.indexOf(action) + 1);
    if (kind === 0) place += unfold(code(STEP_CONTEXTS + lastKind, fold(action - place)));
    if (kind > favourites.length || place < 0 || place > MAX_VARINT) throw problem("numberTooLarge");
    if (known.ticks > 0) tick += code(GAP_CONTEXTS + lastKind * KINDS + kind, (known.actionTicks[index] ?? 0) - tick);
    moves.actions.push(kind === 0 ? place : favourites[kind - 1]);
    moves.actionTicks.push(tick);
    kindBefore = lastKind;
    lastKind = kind;
  }
  return moves;
}

export function writeMoves(bytes: number[], moves: Moves): void {
  const { ticks, actions } = moves;
  const favourites = favouritesOf(actions);
  writeVarint(bytes, ticks);
  writeVarint(bytes, actions.length);
  writeList(bytes, favourites);
  writeNumbers(bytes, (code) => codeMoves(code, favourites, actions.length, moves));
}

export function readMoves(reader: ByteReader): Moves {
  const ticks = reader.varint();
  const count = reader.varint();
  if (count > MOST_ACTIONS) throw problem("tooManyMoves", { moves: MOST_ACTIONS });
  const favourites = readList(reader);
  if (favourites.length > MOST_FAVOURITES) throw problem("numberTooLarge");
  return codeMoves(readNumbers(reader), favourites, count, { actions: [], actionTicks: [], ticks });
}

/** Format 1 lists the actions, and then the ticks between them. */
export function readListedMoves(reader: ByteReader): Moves {
  const ticks = reader.varint();
  const actions = readList(reader);
  let tick = 0;
  const actionTicks = actions.map(() => {
    if (ticks > 0) tick += reader.varint();
    return tick;
  });
  return { actions, actionTicks, ticks };
}
