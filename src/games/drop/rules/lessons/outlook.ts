import {
  type Board,
  CLEAR_BONUS,
  copyBoard,
  createGroup,
  findGroup,
  groupPoints,
  isCleared,
  joinedRows,
  lowestBit,
  type Move,
  removeGroup,
} from "../board.ts";

export interface Choice {
  move: Move;
  size: number;
  next: Outlook;
}

/** What every line from a position comes to. */
export interface Outlook {
  board: Board;
  choices: Choice[];
  best: number;
  bestWithoutBonus: number;
  /** What always taking the largest group scores, over every way of breaking ties. */
  largestFirst: { least: number; most: number };
  /** The chance of scoring `best` by picking groups at random. */
  luck: number;
}

const pointsOf = ({ size }: Choice): number => groupPoints(size, 2);

export const bestChoices = ({ choices, best }: Pick<Outlook, "choices" | "best">): Choice[] =>
  choices.filter((choice) => pointsOf(choice) + choice.next.best === best);

function endOfGame(board: Board): Outlook {
  const best = isCleared(board) ? CLEAR_BONUS : 0;
  return { board, choices: [], best, bestWithoutBonus: 0, largestFirst: { least: best, most: best }, luck: 1 };
}

function summarise(board: Board, choices: Choice[]): Outlook {
  const totals = (among: Choice[], rest: (next: Outlook) => number): number[] =>
    among.map((choice) => pointsOf(choice) + rest(choice.next));
  const largestSize = Math.max(...choices.map(({ size }) => size));
  const largest = choices.filter(({ size }) => size === largestSize);
  const best = Math.max(...totals(choices, (next) => next.best));
  return {
    board,
    choices,
    best,
    bestWithoutBonus: Math.max(...totals(choices, (next) => next.bestWithoutBonus)),
    largestFirst: {
      least: Math.min(...totals(largest, (next) => next.largestFirst.least)),
      most: Math.max(...totals(largest, (next) => next.largestFirst.most)),
    },
    luck: bestChoices({ choices, best }).reduce((sum, { next }) => sum + next.luck, 0) / choices.length,
  };
}

/** Tries every line, so it is for small boards only. */
export function outlookOf(start: Board): Outlook {
  const known = new Map<string, Outlook>();
  const group = createGroup();

  function choicesOn(board: Board): Choice[] {
    const unseen = Array.from({ length: board.width }, (_, x) => joinedRows(board, x));
    const choices: Choice[] = [];
    for (let x = 0; x < board.width; x++) {
      while (unseen[x] !== 0) {
        const move: Move = [x, lowestBit(unseen[x])];
        findGroup(board, ...move, group);
        for (let column = group.left; column <= group.right; column++) unseen[column] &= ~group.rows[column];
        const after = copyBoard(board);
        removeGroup(after, group);
        choices.push({ move, size: group.size, next: visit(after) });
      }
    }
    return choices;
  }

  function visit(board: Board): Outlook {
    const key = board.words.join();
    let outlook = known.get(key);
    if (!outlook) {
      const choices = choicesOn(board);
      outlook = choices.length > 0 ? summarise(board, choices) : endOfGame(board);
      known.set(key, outlook);
    }
    return outlook;
  }

  return visit(start);
}
