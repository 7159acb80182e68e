import { box, downwards, fill } from "../../../../platform/art/shapes.ts";
import { type Sprite, sprite, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import type { Mood } from "../../../../platform/game.ts";
import type { OpponentId } from "../../bot/ladder.ts";
import { CAST } from "./cast.ts";
import { paintSigns, turned } from "./expression.ts";

const SIDE = 20;

/** How the whole head is held, in units down and radians, and the colours of a backdrop that replaces its own. */
const BEARINGS: Record<Mood, { drop: number; tilt: number; backdrop?: string[] }> = {
  calm: { drop: 0, tilt: 0 },
  attacking: { drop: 0.2, tilt: -0.08, backdrop: ["#ffb03d", "#d6294f"] },
  hit: { drop: 0.3, tilt: 0.16 },
  worried: { drop: 0.5, tilt: 0 },
  won: { drop: 0, tilt: -0.1, backdrop: ["#fff3a0", "#ffab2e"] },
  lost: { drop: 0.9, tilt: 0.12, backdrop: ["#a9a5bd", "#66617d"] },
};

export function faceOf(id: OpponentId): (mood: Mood) => Sprite {
  const { paint, backdrop: own } = CAST[id];
  return spriteFamily((mood: Mood) =>
    sprite(SIDE, SIDE, (context) => {
      const { drop, tilt, backdrop = own } = BEARINGS[mood];
      const square = box(-SIDE / 2, -SIDE / 2, SIDE, SIDE);
      fill(context, square, downwards(context, -SIDE / 2, SIDE / 2, ...backdrop));
      turned(context, 0, drop, tilt, () => paint(context, mood));
      paintSigns(context, mood);
    }),
  );
}
