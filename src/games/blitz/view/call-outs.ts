import { paintHeadline, sizeToFit, textWidth } from "../../../platform/art/label.ts";
import { arc, stroke } from "../../../platform/art/shapes.ts";
import { type Sprite, sprite, spriteFamily } from "../../../platform/drawing/sprite.ts";
import { MIN_WIDTH } from "./layout.ts";

const STYLES = {
  pop: { size: 1.35, colour: "--blitz-call" },
  greatPop: { size: 1.55, colour: "--blitz-call-great" },
  megaPop: { size: 1.95, colour: "--blitz-call-mega" },
  extra: { size: 1.7, colour: "--blitz-call" },
  alarm: { size: 3, colour: "--blitz-alarm" },
  news: { size: 2.3, colour: "--blitz-call-mega" },
};
type Style = keyof typeof STYLES;

/** As shares of a headline's size. */
const DETAIL_SIZE = 0.72;
const MARGINS = 0.7;

const callOuts = spriteFamily((key: string) => {
  const [style, headline, detail] = key.split("\n");
  const { size, colour } = STYLES[style as Style];
  const room = MIN_WIDTH - size * MARGINS;
  const headlineSize = sizeToFit(headline, size, room);
  const detailSize = sizeToFit(detail, size * DETAIL_SIZE, room);
  const width = Math.max(textWidth(headline, headlineSize), textWidth(detail, detailSize)) + size * MARGINS;
  return sprite(width, size * 2.3, (context, palette) => {
    context.translate(0, -size * 0.45);
    paintHeadline(context, headline, headlineSize, palette(colour));
    context.translate(0, size * 0.98);
    paintHeadline(context, detail, detailSize, "#fff");
  });
}, 48);

const SUNBURST_REACH = 8.5;
const RAYS = 12;

/** Golden rays for behind the headline of a clear. */
export const sunburst = sprite(2 * SUNBURST_REACH, 2 * SUNBURST_REACH, (context) => {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, SUNBURST_REACH);
  glow.addColorStop(0.15, "#ffc83dcc");
  glow.addColorStop(1, "#ffc83d00");
  for (let ray = 0; ray < RAYS; ray++) {
    stroke(context, arc(0, 0, SUNBURST_REACH / 2, ray / RAYS, (ray + 0.55) / RAYS), glow, SUNBURST_REACH, "butt");
  }
});

/** A headline with a smaller line under it. */
export const callOut = (style: Style, headline: string, detail = ""): Sprite =>
  callOuts(`${style}\n${headline}\n${detail}`);
