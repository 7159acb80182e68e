import { sizeToFit } from "../../../platform/art/label.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { spriteFamily } from "../../../platform/drawing/sprite.ts";
import { badgeSprite } from "./art.ts";
import type { Camera } from "./camera.ts";

const TEXT_SHARE = 0.46;

/** Draws a line of text in the camera's headroom, as large as that and the field's width allow. */
export function bannerFor({ field, headroom }: Camera): (painter: Painter, words: string) => void {
  const pill = spriteFamily(
    (words: string) =>
      badgeSprite(words, sizeToFit(words, headroom * TEXT_SHARE, field.width - headroom), "--accent", "--on-accent"),
    4,
  );
  return (painter, words) => painter.draw(pill(words), field.width / 2, headroom * 0.6);
}
