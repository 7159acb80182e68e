import { type Board, type Move, pop } from "../rules/board.ts";

/** The lines that a search has followed. Its first nodes are the roots; every other is a parent and a move. */
export interface Tree {
  readonly roots: readonly Board[];
  size: number;
  readonly parents: Int32Array;
  readonly moves: Int32Array;
  /** The boards of the latest nodes, in a ring. Older ones are seldom needed, and are played again from the root. */
  readonly boards: Int32Array;
  readonly boardsKept: number;
}

export const packMove = (x: number, y: number): number => (x << 5) | y;
export const xOf = (move: number): number => move >> 5;
export const yOf = (move: number): number => move & 31;

export function addNode(tree: Tree, parent: number, move: number, { words }: Board): number {
  const node = tree.size++;
  tree.parents[node] = parent;
  tree.moves[node] = move;
  tree.boards.set(words, (node % tree.boardsKept) * words.length);
  return node;
}

export function loadBoard(tree: Tree, node: number, board: Board): void {
  const { words } = board;
  if (node < tree.roots.length) {
    words.set(tree.roots[node].words);
  } else if (node < tree.size - tree.boardsKept) {
    loadBoard(tree, tree.parents[node], board);
    pop(board, xOf(tree.moves[node]), yOf(tree.moves[node]));
  } else {
    const { boards } = tree;
    const start = (node % tree.boardsKept) * words.length;
    for (let word = 0; word < words.length; word++) words[word] = boards[start + word];
  }
}

export interface Path {
  root: number;
  moves: Move[];
}

export function pathTo(tree: Tree, end: number): Path {
  const moves: Move[] = [];
  let node = end;
  for (; node >= tree.roots.length; node = tree.parents[node])
    moves.unshift([xOf(tree.moves[node]), yOf(tree.moves[node])]);
  return { root: node, moves };
}
