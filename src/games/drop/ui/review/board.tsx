import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Picture } from "../../../../platform/ui/picture.tsx";
import type { Board, Move } from "../../rules/board.ts";
import { cellAt, fitCamera } from "../../view/camera.ts";
import { restOf } from "../../view/motion.ts";
import { drawBoard, type Marks, pictureThrough } from "../../view/picture.ts";

/** In the picture's own units, which are scaled to the room there is. */
const LONGER_SIDE = 400;
const FRAME = 14;

interface BoardProps {
  board: Board;
  marks: Marks;
  onPick(cell: Move): void;
}

export function ReviewBoard({ board, marks, onPick }: BoardProps): JSX.Element {
  const { width, height } = board;
  const picture = useMemo(() => {
    const cell = LONGER_SIDE / Math.max(width, height, 4);
    return pictureThrough(fitCamera({ width: width * cell + FRAME, height: height * cell + FRAME }, board));
  }, [width, height]);
  const rest = useMemo(() => restOf(board), [board]);
  const { camera } = picture;

  function pick({ target, offsetX, offsetY }: MouseEvent): void {
    if (!(target instanceof HTMLCanvasElement)) return;
    const scale = camera.field.width / target.clientWidth;
    const cell = cellAt(camera, { x: offsetX * scale, y: offsetY * scale });
    if (cell) onPick(cell);
  }

  return (
    <div class="review-board" aria-hidden="true" onClick={pick}>
      <Picture field={camera.field} draw={(painter) => drawBoard(painter, picture, rest, 0, marks)} />
    </div>
  );
}
