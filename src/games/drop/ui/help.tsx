import type { JSX } from "preact";
import { numberText } from "../../../platform/text/language.ts";
import { Picture } from "../../../platform/ui/picture.tsx";
import { CLEAR_BONUS, copyBoard, groupPoints, type Move, pop } from "../rules/board.ts";
import { readBoardFile } from "../rules/file/board-file.ts";
import { text } from "../text/en.ts";
import { type Still, stillOf } from "../view/still.ts";

const GROUP_SIZES = [2, 3, 5, 10, 20, 40];
const EXAMPLE_FIELD = { width: 170, height: 175 };

function example(): [label: string, still: Still][] {
  const { board } = readBoardFile("YRBG.\nBRRYG\nGRBBY\nYRGYB");
  const move: Move = [1, 1];
  const after = copyBoard(board);
  pop(after, ...move);
  return [
    [text.help.pictureBefore(), stillOf(board, EXAMPLE_FIELD, move)],
    [text.help.pictureAfter(), stillOf(after, EXAMPLE_FIELD)],
  ];
}

export function Help(): JSX.Element {
  return (
    <>
      <p>{text.help.popping()}</p>
      <div class="drop-example">
        {example().map(([label, still]) => (
          <Picture key={label} field={still} draw={still.draw} label={label} />
        ))}
      </div>
      <p>{text.help.scoring({ bonus: CLEAR_BONUS })}</p>
      <table class="table">
        <tbody>
          <tr>
            <th scope="row">{text.help.bubbles()}</th>
            {GROUP_SIZES.map((size) => (
              <td key={size}>{numberText(size)}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">{text.help.points()}</th>
            {GROUP_SIZES.map((size) => (
              <td key={size}>{numberText(groupPoints(size, 2))}</td>
            ))}
          </tr>
        </tbody>
      </table>
      <p>{text.help.pointing()}</p>
      <p>{text.help.undoing()}</p>
      <p>{text.help.sprint()}</p>
      <p>{text.help.lessons()}</p>
    </>
  );
}
