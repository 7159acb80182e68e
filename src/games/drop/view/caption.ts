import { setFont, textWidth } from "../../../platform/art/label.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { numberText } from "../../../platform/text/language.ts";
import { text } from "../text/en.ts";
import type { BoardPicture } from "./picture.ts";
import type { Selection } from "./selection.ts";

const MIN_SKY = 130;
/** The worth of a group in the top row needs this much of the sky. */
const BADGE_ROOM = 24;

function lines(size: number, colour: string): (words: string) => Sprite {
  const line = (words: string): Sprite =>
    sprite(textWidth(words, size) + size / 2, 1.2 * size, (context, palette) => {
      setFont(context, size);
      context.fillStyle = palette(colour);
      context.fillText(words, 0, 0.3 * size);
    });
  return spriteFamily(line, 24);
}

const figures = lines(48, "--ink");
const remarks = lines(17, "--muted");

function remarkOn(selection: Selection | undefined, left: number): string {
  if (!selection) return text.canvas.toGo({ count: left });
  return selection.points > 0 ? text.canvas.inGroup({ count: selection.points }) : text.canvas.inPair();
}

/** On a tall screen, the sky above the board says how large the selected group is, or how much is left. */
export function drawCaption(
  painter: Painter,
  { camera }: BoardPicture,
  selection: Selection | undefined,
  left: number,
): void {
  const sky = camera.corner.y - camera.grid.height * camera.cell - camera.headroom;
  if (sky < MIN_SKY || left === 0) return;
  const [x, y] = [painter.width / 2, camera.headroom + (sky - BADGE_ROOM) / 2];
  painter.draw(figures(numberText(selection?.group.length ?? left)), x, y);
  const remark = remarks(remarkOn(selection, left));
  const shrunk =
    remark.width > painter.width ? { scale: painter.width / remark.width, rotation: 0, alpha: 1 } : undefined;
  painter.draw(remark, x, y + 34, shrunk);
}
