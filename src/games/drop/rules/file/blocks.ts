import { canHaveWidth, commonestWidth, type Row } from "./rows.ts";
import { type Note, problemAt } from "./written-board.ts";

/** Runs of two or more rows between blank lines or comments. Double spacing parts nothing. */
function blocksOf(rows: Row[]): Row[][] {
  const steps = rows.slice(1).map((row, index) => row.number - rows[index].number);
  const spacing = Math.min(...steps);
  const starts = [0, ...steps.flatMap((step, index) => (step > spacing ? index + 1 : []))];
  return starts.map((start, index) => rows.slice(start, starts[index + 1])).filter((block) => block.length > 1);
}

/** Refuses rows that look like two boards. Any other gap is taken for a stray line, with a note. */
export function checkGaps(rows: Row[]): Note[] {
  const [first, second] = blocksOf(rows);
  if (!second) return [];
  const width = commonestWidth(first);
  const hasOwnHeading = second[0].flaw || !canHaveWidth(second[0], width);
  if (hasOwnHeading || second.length === first.length) throw problemAt(second[0], "secondBoard");
  return [{ id: "joinedOverGap", line: second[0].number }];
}
