import { labelSprite, sizeToFit } from "../../../platform/art/label.ts";
import { type Sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { FIELD } from "../rules/tuning.ts";

/** Leaves room for a label's outline, and for it to overshoot as it springs up. */
const MAX_TEXT_WIDTH = 0.85 * FIELD.width;

/** Labels in one style. Each is made when its text is first shown, and is set smaller if it would not fit the field. */
export const labelFamily = (size: number, colour?: string): ((text: string) => Sprite) =>
  spriteFamily((text: string) => labelSprite(text, sizeToFit(text, size, MAX_TEXT_WIDTH), colour));
