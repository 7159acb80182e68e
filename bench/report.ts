export type Row = Readonly<Record<string, string | number>>;
export type Figures = Record<string, number>;

const cellText = (cell: string | number = ""): string =>
  typeof cell === "number"
    ? cell.toLocaleString("en-GB", { maximumFractionDigits: Math.abs(cell) < 10 ? 2 : 0 })
    : cell;

/** Prints Markdown, ready for the docs. The rows' keys are the headings. */
export function printTable(title: string, rows: readonly Row[]): void {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => cellText(row[heading])))];
  const widths = headings.map((_, column) => Math.max(3, ...lines.map((cells) => cells[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`\n${title}\n`);
  for (const cells of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}

/** A cell that names a target and says whether it was met. */
export const atMost = (value: number, limit: number): string =>
  `at most ${cellText(limit)}: ${value <= limit ? "met" : "MISSED"}`;

/** The smallest value that at least `share` of the values do not exceed. */
export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];

export const median = (values: readonly number[]): number => percentile(values, 0.5);

/** The median of each figure over several rounds. */
export const medians = (rounds: readonly Figures[]): Figures =>
  Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, median(rounds.map((figures) => figures[name]))]));
