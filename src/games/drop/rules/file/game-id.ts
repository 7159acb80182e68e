import { quoted } from "../../../../core/input-error.ts";
import type { Line } from "../../../../core/lines.ts";
import { MAX_COLOURS } from "../board.ts";
import { cellsOf, type Position } from "../position.ts";
import { boardProblem } from "../problems.ts";
import { checkSize, problemAt, type WrittenBoard } from "./written-board.ts";

/** Simon Tatham's Same Game, also at the end of a link to it: size, colours, scoring, then cells or a seed. */
const ID_START = /(?<!\d)(\d+)x(\d+)(?:c(\d+))?(?:s(\d+))?r?([:#])/i;
/** A title such as `10x12: my best` starts alike, so what follows must be a cell or a seed. */
const SURE_ID = /(?<!\d)\d+x\d+(?:(?:c\d+)?(?:s\d+)?r?(?::\s*\d+\s*(?:[,;\t]|$)|#\d)|c\d+s\d+r?#\S)/i;
const ONLY_VALUES = /^[\d\s,;]+$/;
/** The fewest colours that Same Game accepts in an ID. */
const MIN_ID_COLOURS = 3;

/** The lines on which an ID starts. Failing any, one with no sound first cell counts, if no grid can follow it. */
export function findGameIds(lines: Line[]): Line[] {
  const sure = lines.filter(({ text }) => SURE_ID.test(text));
  const last = lines.findLast(({ text }) => !ONLY_VALUES.test(text) || !text.includes(","));
  if (sure.length > 0 || !last) return sure;
  const [start, , , colours] = ID_START.exec(last.text) ?? [];
  return start && (colours || lines.length === 1) ? [last] : [];
}

/** Reads the ID that starts on the first line. Mail and editors wrap long IDs, so it may run on over the next. */
export function readGameId([line, ...below]: Line[]): WrittenBoard {
  const start = ID_START.exec(line.text.slice(Math.max(0, line.text.search(SURE_ID))));
  if (!start) throw boardProblem("noBoard");
  const [, columns, rows, colourLimit = MAX_COLOURS, system = 2, mark] = start;
  if (mark === "#") throw problemAt(line, "seedNotId");
  const [width, height, colours, scoring] = [columns, rows, colourLimit, system].map(Number);
  checkSize(line, width, height, colours);
  if (scoring !== 1 && scoring !== 2) throw problemAt(line, "badScoring", { scoring: String(scoring) });

  const end = below.findIndex(({ text }) => !ONLY_VALUES.test(text));
  const wrapped = below.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
  const values = [start.input.slice(start.index + start[0].length), ...wrapped].join(",").match(/[^\s,;]+/g) ?? [];
  const cells = values.map((value, index) => {
    if (/^\d+$/.test(value) && Number(value) <= colours) return Number(value);
    throw problemAt(line, "badIdCell", { cell: String(index + 1), symbol: quoted(value), limit: colours });
  });
  if (cells.length !== width * height) {
    throw problemAt(line, "wrongIdLength", { count: cells.length, width, height, needed: width * height });
  }
  return { width, height, cells, scoring, notes: [] };
}

export function writeGameId({ board, scoring }: Position): string {
  const cells = cellsOf(board);
  return `${board.width}x${board.height}c${Math.max(MIN_ID_COLOURS, ...cells)}s${scoring}:${cells.join(",")}`;
}
