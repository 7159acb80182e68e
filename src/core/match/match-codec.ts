import * as v from "valibot";
import { type ByteReader, readBytes, readList, readText, writeList, writeText, writeVarint } from "../bytes.ts";
import { range } from "../numbers.ts";
import { problem } from "../problems.ts";
import { type Rules, ticksIn } from "../rules.ts";
import { MAX_SEED_LENGTH, type Run } from "../run.ts";
import { fitToRules } from "../run-codec.ts";
import { count, identifier } from "../schemas.ts";
import { MAX_NAME_LENGTH, MAX_ROUNDS, MAX_SEATS, type Match, MIN_SEATS } from "./match.ts";
import { emptyTrack, FORFEIT_REASONS, type Gap, type Track } from "./track.ts";

/** It stands where a run has its format's version, and is far above those, so that an old copy asks for an update. */
const MATCH_MARK = 77;
const FORMAT_VERSION = 1;

const MAX_ROUND_MINUTES = 15;
const MAX_ROUND_TICKS = ticksIn(MAX_ROUND_MINUTES * 60);
/** Of one seat in one round: more than an action on every other tick. */
export const MAX_ACTIONS = 30_000;
const MAX_GAPS = 1000;

const entrantSchema = v.object({
  options: v.unknown(),
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))),
  bot: v.optional(identifier),
});

const headerSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.strictTuple([
    identifier,
    identifier,
    v.pipe(count, v.minValue(1)),
    v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
    v.pipe(v.array(entrantSchema), v.minLength(MIN_SEATS), v.maxLength(MAX_SEATS)),
  ]),
);

function writeTrack(bytes: number[], { ticks, actions, actionTicks, targets, sources, gaps, forfeit }: Track): void {
  const waits = actionTicks.map((tick, index) => tick - (actionTicks[index - 1] ?? 0));
  const penalty = forfeit ? [forfeit.tick, FORFEIT_REASONS.indexOf(forfeit.reason)] : [];
  writeVarint(bytes, ticks);
  for (const list of [actions, waits, targets, sources, gaps.flat(), penalty]) writeList(bytes, list);
}

function readTrack(reader: ByteReader): Track {
  const ticks = reader.varint();
  if (ticks > MAX_ROUND_TICKS) throw problem("roundTooLong", { minutes: MAX_ROUND_MINUTES });
  const [actions, waits, targets, sources] = range(4).map(() => readList(reader, MAX_ACTIONS));
  const edges = readList(reader, 2 * MAX_GAPS);
  const [forfeitTick, reasonIndex] = readList(reader, MAX_ACTIONS);
  let tick = 0;
  const actionTicks = waits.map((wait) => {
    tick += wait;
    return tick;
  });
  const reason = FORFEIT_REASONS[reasonIndex];
  const isWhole = waits.length === actions.length && edges.length % 2 === 0 && (forfeitTick === undefined || reason);
  if (!isWhole || tick > ticks || forfeitTick > ticks) throw problem("wrongLength");
  const gaps = range(edges.length / 2).map((gap): Gap => [edges[2 * gap], edges[2 * gap + 1]]);
  return { ticks, actions, actionTicks, targets, sources, gaps, forfeit: reason && { tick: forfeitTick, reason } };
}

/** The layout is in docs/matches.md. */
export function encodeMatch({ id, game, version, seed, seats, rounds }: Match): Uint8Array<ArrayBuffer> {
  const bytes = [MATCH_MARK, FORMAT_VERSION];
  writeText(bytes, JSON.stringify([id, game, version, seed, seats]));
  writeVarint(bytes, rounds.length);
  for (const track of rounds.flat()) writeTrack(bytes, track);
  return new Uint8Array(bytes);
}

export const holdsMatch = (bytes: Uint8Array): boolean => bytes[0] === MATCH_MARK;

export function decodeMatch(bytes: Uint8Array): Match {
  const reader = readBytes(bytes.subarray(1));
  const format = reader.varint();
  if (format > FORMAT_VERSION) throw problem("newerRun");
  const header = v.safeParse(headerSchema, readText(reader));
  if (!holdsMatch(bytes) || format < 1 || !header.success) throw problem("badHeader");
  const [id, game, version, seed, seats] = header.output;
  const roundCount = reader.varint();
  if (roundCount > MAX_ROUNDS) throw problem("wrongRounds");
  const rounds = range(roundCount).map(() => seats.map(() => readTrack(reader)));
  if (reader.left() > 0) throw problem("wrongLength");
  return { id, game, version, seed, seats, rounds };
}

/** Finds the one rule book of a match from outside, and checks that it can start every seat. */
export function fitMatch(ruleBooks: readonly Rules[], match: Match): { rules: Rules; match: Match } {
  const blank: Run = { ...match, ...emptyTrack(), options: undefined, kind: "ordinary", help: [] };
  const fitted = match.seats.map(({ options }) => fitToRules(ruleBooks, { ...blank, options }));
  const [{ rules }] = fitted;
  if (fitted.some((seat) => seat.rules !== rules)) throw problem("badOptions");
  const seats = match.seats.map((entrant, seat) => ({ ...entrant, options: fitted[seat].run.options }));
  return { rules, match: { ...match, seats } };
}
