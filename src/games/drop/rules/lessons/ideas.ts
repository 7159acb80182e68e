import { CLEAR_BONUS, colourAt, colourCounts, groupAt, MIN_GROUP, type Move } from "../board.ts";
import { columnsOf } from "../position.ts";
import type { ChapterId } from "./lessons.ts";
import { bestChoices, type Outlook } from "./outlook.ts";

/** A bubble, named by the cell that it began in. Bubbles of one column stay in one column. */
type Bubble = Move;

interface Step {
  popped: Bubble[];
  /** The groups that stood ready as well, but would have cost points. */
  mistakes: Bubble[][];
}

function* bestLinesFrom(outlook: Outlook, columns: Bubble[][]): Generator<Step[]> {
  if (outlook.choices.length === 0) yield [];
  const bubblesAt = (move: Move): Bubble[] => groupAt(outlook.board, ...move).map(([x, y]) => columns[x][y]);
  const best = bestChoices(outlook);
  const mistakes = outlook.choices.filter((choice) => !best.includes(choice)).map(({ move }) => bubblesAt(move));
  for (const { move, next } of best) {
    const popped = bubblesAt(move);
    const left = columns.map((column) => column.filter((bubble) => !popped.includes(bubble)));
    const closedUp = left.filter((column) => column.length > 0);
    for (const rest of bestLinesFrom(next, closedUp)) yield [{ popped, mistakes }, ...rest];
  }
}

function bestLines(start: Outlook): Generator<Step[]> {
  const bubbles = columnsOf(start.board).map((column, x) => column.map((_, y): Bubble => [x, y]));
  return bestLinesFrom(start, bubbles);
}

const largestPop = (line: Step[]): Bubble[] => line.map(({ popped }) => popped).sort((a, b) => b.length - a.length)[0];

/** The sizes of the groups and lone bubbles that these began in. */
function startingPieces({ board }: Outlook, bubbles: Bubble[]): number[] {
  const pieces = bubbles.map((bubble) => groupAt(board, ...bubble));
  return [...new Map(pieces.map((piece) => [piece.join(), piece.length])).values()];
}

function spansClosedColumn(bubbles: Bubble[]): boolean {
  const columns = new Set(bubbles.map(([x]) => x));
  return Math.max(...columns) - Math.min(...columns) >= columns.size;
}

/** Largest-first can clear the board too, so that the bonus is not what the lesson is about. */
const isAboutPoints = ({ largestFirst }: Outlook): boolean => largestFirst.most >= CLEAR_BONUS;

const IDEAS: Record<ChapterId, (start: Outlook, line: Step[]) => boolean> = {
  joining(start, line) {
    const pop = largestPop(line);
    const groups = startingPieces(start, pop).filter((size) => size >= MIN_GROUP);
    return isAboutPoints(start) && groups.length >= 2 && !spansClosedColumn(pop);
  },
  saving(start, line) {
    const pop = largestPop(line);
    const pieces = startingPieces(start, pop);
    const isWholeColour = pop.length === colourCounts(start.board)[colourAt(start.board, ...pop[0])];
    return isAboutPoints(start) && isWholeColour && pieces.length >= 3 && Math.max(...pieces) >= MIN_GROUP;
  },
  closing: (start, line) => isAboutPoints(start) && spansClosedColumn(largestPop(line)),
  clearing: (start) =>
    !isAboutPoints(start) && start.best >= CLEAR_BONUS && start.best - CLEAR_BONUS < start.bestWithoutBonus,
  order: (_, line) =>
    line.slice(1).some(({ popped }, before) => line[before].mistakes.some((group) => group.join() === popped.join())),
};

/** Whether no line reaches the best score without a chapter's idea, as docs/bubble-drop.md defines them. */
export function turnsOn(chapter: ChapterId, start: Outlook): boolean {
  for (const line of bestLines(start)) if (!IDEAS[chapter](start, line)) return false;
  return true;
}
