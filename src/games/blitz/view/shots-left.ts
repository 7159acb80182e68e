import { setFont, sizeToFit } from "../../../platform/art/label.ts";
import { at } from "../../../platform/art/shapes.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { numberText } from "../../../platform/text/language.ts";
import { text } from "../text/en.ts";
import type { Layout } from "./layout.ts";

const LAST_SHOTS = 5;
const WIDTH = 11;
const EM = 64;

const counter = spriteFamily((key: string) => {
  const [figure, caption, colour] = key.split("\n");
  return sprite(WIDTH, 7.4, (context, palette) => {
    context.globalAlpha = colour === "--ink" ? 0.45 : 0.85;
    context.fillStyle = palette(colour);
    setFont(context, EM);
    at(context, 0, 1.5, 6.4 / EM, () => context.fillText(figure, 0, 0));
    at(context, 0, 3, sizeToFit(caption, 1.2, WIDTH) / EM, () => context.fillText(caption, 0, 0));
  });
}, 2);

/** Written large on the glass behind the bubbles, so that it reads in a miniature too. */
export function drawShotsLeft(painter: Painter, { wellWidth, dangerY }: Layout, count: number): void {
  const colour = count <= LAST_SHOTS ? "--danger" : "--ink";
  const key = [numberText(count), text.dials.shotsLeft({ count }), colour].join("\n");
  painter.draw(counter(key), wellWidth / 2, dangerY - 4.2);
}
