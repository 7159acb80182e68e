import { box, downwards, fill } from "../../../../platform/art/shapes.ts";
import { type Sprite, sprite, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import type { Mood } from "../../../../platform/game.ts";
import type { OpponentId } from "../../bot/ladder.ts";
import { CAST } from "./cast.ts";
import { paintSigns, turned } from "./expression.ts";

const SIDE = 20;

/** How the whole head is held, in units down and radians, and what washes over the backdrop. */
const BEARINGS: Record<Mood, { drop: number; tilt: number; wash: string }> = {
  calm: { drop: 0, tilt: 0, wash: "#0000" },
  attacking: { drop: 0.2, tilt: -0.08, wash: "#ff5a2e59" },
  hit: { drop: 0.3, tilt: 0.16, wash: "#fff6" },
  worried: { drop: 0.5, tilt: 0, wash: "#4a2f9e40" },
  won: { drop: 0, tilt: -0.1, wash: "#ffd92e73" },
  lost: { drop: 0.9, tilt: 0.12, wash: "#55506bb3" },
};

export function faceOf(id: OpponentId): (mood: Mood) => Sprite {
  const { paint, backdrop } = CAST[id];
  return spriteFamily((mood: Mood) =>
    sprite(SIDE, SIDE, (context) => {
      const { drop, tilt, wash } = BEARINGS[mood];
      const square = box(-SIDE / 2, -SIDE / 2, SIDE, SIDE);
      fill(context, square, downwards(context, -SIDE / 2, SIDE / 2, ...backdrop));
      fill(context, square, wash);
      turned(context, 0, drop, tilt, () => paint(context, mood));
      paintSigns(context, mood);
    }),
  );
}
