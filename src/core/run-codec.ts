import * as v from "valibot";
import { type ByteReader, readBytes, readText, writeText } from "./bytes.ts";
import { ruleBookFor } from "./modes.ts";
import { type Moves, readListedMoves, readMoves, writeMoves } from "./moves-codec.ts";
import { problem } from "./problems.ts";
import type { Rules } from "./rules.ts";
import { HELPS, MAX_SEED_LENGTH, RUN_KINDS, type Run } from "./run.ts";
import { count, identifier } from "./schemas.ts";

const FORMAT_VERSION = 2;

const headerSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.strictTuple([
    identifier,
    identifier,
    v.pipe(count, v.minValue(1)),
    v.unknown(),
    v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
    v.picklist(RUN_KINDS),
    v.pipe(v.array(v.picklist(HELPS)), v.maxLength(HELPS.length)),
  ]),
);

/** The layout is in docs/formats.md. */
export function encodeRun(run: Run): Uint8Array<ArrayBuffer> {
  const fields = [run.id, run.game, run.version, run.options, run.seed, run.kind, run.help];
  const bytes = [FORMAT_VERSION];
  writeText(bytes, JSON.stringify(fields));
  writeMoves(bytes, run);
  return new Uint8Array(bytes);
}

/** What a run is, without its moves. */
export type RunHeader = Omit<Run, keyof Moves>;

export function readHeader(reader: ByteReader): RunHeader {
  const format = reader.varint();
  if (format > FORMAT_VERSION) throw problem("newerRun");
  const header = v.safeParse(headerSchema, readText(reader));
  if (format < 1 || !header.success) throw problem("badHeader");
  const [id, game, version, options, seed, kind, help] = header.output;
  return { id, game, version, options, seed, kind, help };
}

export function decodeRun(bytes: Uint8Array): Run {
  const reader = readBytes(bytes);
  const header = readHeader(reader);
  const moves = bytes[0] === 1 ? readListedMoves(reader) : readMoves(reader);
  if ((moves.actionTicks.at(-1) ?? 0) > moves.ticks || reader.left() > 0) throw problem("wrongLength");
  return { ...header, ...moves };
}

/** Finds the rule book of a decoded run, and checks that it can start it. */
export function fitToRules(ruleBooks: readonly Rules[], run: Run): { rules: Rules; run: Run } {
  if (!ruleBooks.some(({ game }) => game === run.game)) throw problem("unknownGame", { game: run.game });
  const rules = ruleBookFor(ruleBooks, run);
  if (!rules || run.version > rules.version) throw problem("newerRun");
  if (!rules.tick && run.ticks > 0) throw problem("wrongLength");
  const options = v.safeParse(rules.options, run.options, { abortEarly: true });
  if (!options.success) throw problem("badOptions");
  return { rules, run: { ...run, options: options.output } };
}
