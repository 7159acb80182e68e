import { expect, test } from "vitest";
import { createBoard } from "../rules/board.ts";
import { fitCamera } from "./camera.ts";
import { restOf } from "./motion.ts";
import { drawBoard, pictureThrough } from "./picture.ts";
import { selectionAt } from "./selection.ts";

test("a selected group shows its points, and a pair that is worth none shows nothing", () => {
  const board = createBoard(5, 1, (x) => (x < 2 ? 1 : 2));
  const field = { width: 380, height: 600 };
  const labels = [];
  const badge = (label) => {
    labels.push(label);
    return { width: 40, height: 20 };
  };
  const picture = { ...pictureThrough(fitCamera(field, board)), badge };
  for (const x of [0, 2]) {
    const selection = selectionAt({ board, scoring: 2 }, [x, 0]);
    drawBoard({ ...field, draw() {} }, picture, restOf(board), 0, { selection });
  }
  expect(labels).toEqual(["+1"]);
});
