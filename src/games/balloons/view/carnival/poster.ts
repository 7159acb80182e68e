import { at } from "../../../../platform/art/shapes.ts";
import { type Sprite, sprite, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import { NEWEST_CARNIVAL } from "../../rules/carnival/tuning.ts";
import { FIELD } from "../../rules/tuning.ts";
import { bossSprite } from "./boss-art.ts";
import { sceneries } from "./scenery.ts";

const HEIGHT = 416;
const TOP = FIELD.height - HEIGHT;

/** A fairground's scenery with its boss overhead, by its place in the carnival. */
export const posters = spriteFamily((index: number): Sprite => {
  const { id, boss } = NEWEST_CARNIVAL.fairgrounds[index];
  const scenery = sceneries(id);
  return sprite(FIELD.width, HEIGHT, (context, palette) => {
    at(context, -FIELD.width / 2, -TOP - HEIGHT / 2, 1, () => scenery.paint(context, scenery.tint(palette), TOP));
    at(context, 0, -36, 1.1, () => bossSprite(boss.id).paint(context, palette));
  });
});
