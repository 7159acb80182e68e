import type { JSX } from "preact";
import { withCommas } from "../../../core/text.ts";
import { Picture } from "../../../platform/ui/picture.tsx";
import { CLEAR_BONUS, copyBoard, groupPoints, type Move, pop } from "../rules/board.ts";
import { readBoardFile } from "../rules/file/board-file.ts";
import { type Still, stillOf } from "../view/still.ts";

const GROUP_SIZES = [2, 3, 5, 10, 20, 40];
const EXAMPLE_FIELD = { width: 170, height: 175 };

function example(): [label: string, still: Still][] {
  const { board } = readBoardFile("YRBG.\nBRRYG\nGRBBY\nYRGYB");
  const move: Move = [1, 1];
  const after = copyBoard(board);
  pop(after, ...move);
  return [
    ["Five red bubbles are selected, worth 9.", stillOf(board, EXAMPLE_FIELD, move)],
    ["They have popped: a blue bubble has fallen and the empty column has closed.", stillOf(after, EXAMPLE_FIELD)],
  ];
}

export function Help(): JSX.Element {
  return (
    <>
      <p>
        Pop a group of two or more bubbles of one colour, joined above, below, left or right. The bubbles above fall,
        and empty columns close up to the left.
      </p>
      <div class="drop-example">
        {example().map(([label, still]) => (
          <Picture key={label} field={still} draw={still.draw} label={label} />
        ))}
      </div>
      <p>
        A group of n is worth (n − 2)², so save one colour for a single huge pop. The game ends when no group is left.
        An empty board pays {withCommas(CLEAR_BONUS)}, and leftovers cost nothing.
      </p>
      <table class="table">
        <tbody>
          <tr>
            <th scope="row">Bubbles</th>
            {GROUP_SIZES.map((size) => (
              <td key={size}>{size}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">Points</th>
            {GROUP_SIZES.map((size) => (
              <td key={size}>{withCommas(groupPoints(size, 2))}</td>
            ))}
          </tr>
        </tbody>
      </table>
      <p>
        Click a group to pop it, or tap it once to select it and again to pop it. On a large board, zoom by pinching,
        the wheel or the buttons, and pan by dragging or the arrows at its edges.
      </p>
      <p>Undo as often as you like. Your first finish sets the record, which notes any undo or hint.</p>
    </>
  );
}
