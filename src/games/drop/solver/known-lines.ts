import { type Board, copyBoard, type Move, pop } from "../rules/board.ts";
import { bubblesLeft, isSameBoard } from "../rules/position.ts";

/** Moves, and the board that they start from. */
interface KnownLine {
  board: Board;
  moves: readonly Move[];
}

/** The moves that remain of a line, if it passes through this board and is legal from there on. */
export function restOfLine({ board: start, moves }: KnownLine, board: Board): readonly Move[] | undefined {
  const walker = copyBoard(start);
  let played = 0;
  for (let extra = bubblesLeft(start) - bubblesLeft(board); extra > 0 && played < moves.length; played++) {
    extra -= pop(walker, ...moves[played]);
  }
  const rest = moves.slice(played);
  return isSameBoard(walker, board) && rest.every((move) => pop(walker, ...move) > 0) ? rest : undefined;
}
