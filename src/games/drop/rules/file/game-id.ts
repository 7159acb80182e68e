import { quoted } from "../../../../core/input-error.ts";
import type { Line } from "../../../../core/lines.ts";
import { MAX_COLOURS } from "../board.ts";
import { cellsOf, type Position } from "../position.ts";
import { checkSize, problemAt, type WrittenBoard } from "./written-board.ts";

/** Simon Tatham's Same Game, also at the end of a link to it: size, colours, scoring, then cells or a seed. */
const ID_START = /(?<!\d)(\d+)x(\d+)(?:c(\d+))?(?:s(\d+))?r?(?::(?=\s*\d+\s*(?:[,;\t]|$))|(#)(?=\d))/i;
const ONLY_VALUES = /^[\d\s,;]+$/;
/** The fewest colours that Same Game accepts in an ID. */
const MIN_ID_COLOURS = 3;

export const startsGameId = (line: Line): boolean => ID_START.test(line.text);

/** Reads the ID that starts on the first line. Mail and editors wrap long IDs, so it may run on over the next. */
export function readGameId([line, ...below]: Line[]): WrittenBoard {
  const start = ID_START.exec(line.text) as RegExpExecArray;
  const [, columns, rows, colourLimit = MAX_COLOURS, system = 2, seedMark] = start;
  if (seedMark) throw problemAt(line, "seedNotId");
  const [width, height, colours, scoring] = [columns, rows, colourLimit, system].map(Number);
  checkSize(line, width, height, colours);
  if (scoring !== 1 && scoring !== 2) throw problemAt(line, "badScoring", { scoring: String(scoring) });

  const end = below.findIndex(({ text }) => !ONLY_VALUES.test(text));
  const wrapped = below.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
  const values = [line.text.slice(start.index + start[0].length), ...wrapped].join(",").match(/[^\s,;]+/g) ?? [];
  const cells = values.map((value, index) => {
    if (/^\d+$/.test(value) && Number(value) <= colours) return Number(value);
    throw problemAt(line, "badIdCell", { cell: String(index + 1), symbol: quoted(value), limit: colours });
  });
  if (cells.length !== width * height) {
    throw problemAt(line, "wrongIdLength", { count: cells.length, width, height, needed: width * height });
  }
  return { width, height, cells, scoring };
}

export function writeGameId({ board, scoring }: Position): string {
  const cells = cellsOf(board);
  return `${board.width}x${board.height}c${Math.max(MIN_ID_COLOURS, ...cells)}s${scoring}:${cells.join(",")}`;
}
