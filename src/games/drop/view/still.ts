import type { Size } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Board, Move } from "../rules/board.ts";
import { fitCamera } from "./camera.ts";
import { restOf } from "./motion.ts";
import { drawBoard, pictureThrough } from "./picture.ts";
import { selectionAt } from "./selection.ts";

export interface Still extends Size {
  draw(painter: Painter): void;
}

/** A picture of a board that fills a field, for the cover, the help and the menu. */
export function stillOf(board: Board, field: Size, selected?: Move): Still {
  const fitted = fitCamera(field, board);
  const corner = {
    x: (field.width - board.width * fitted.cell) / 2,
    y: field.height - fitted.field.height + fitted.corner.y,
  };
  const picture = pictureThrough({ ...fitted, field, corner });
  const marks = { selection: selectionAt({ board, scoring: 2 }, selected) };
  return { ...field, draw: (painter) => drawBoard(painter, picture, restOf(board), 0, marks) };
}
