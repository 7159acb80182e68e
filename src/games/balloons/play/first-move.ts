import type { Player } from "../../../platform/cabinet.ts";
import type { Point, Size } from "../../../platform/drawing/geometry.ts";
import { type Beat, dragThrough, tapAt } from "../../../platform/input/first-move.ts";
import type { Steerable } from "../rules/state.ts";
import { FIELD } from "../rules/tuning.ts";
import { layOut } from "../view/layout.ts";
import { thumbPlace } from "../view/thumb-pads.ts";

interface Gallery extends Steerable {
  score: number;
  balloons: readonly { laneX: number }[];
  bullets: readonly unknown[];
}

const MIDDLE_X = FIELD.width / 2;

/** Gets under the oldest balloon, and shoots. */
export function firstMove(
  { shooter, score, balloons, bullets }: Gallery,
  field: Size,
  player: Player,
): Beat[] | undefined {
  if (shooter.x !== MIDDLE_X && score + bullets.length > 0) return undefined;
  if (balloons.length === 0) return [];
  const layout = layOut(field);
  const at = ({ x, y }: Point): Point => ({ x: layout.side + x, y: layout.above + y });
  const { laneX } = balloons[0];
  const isLeft = laneX < MIDDLE_X;
  const [from, under] = [MIDDLE_X, laneX].map((x) => at({ x, y: shooter.y - 90 }));
  if (player.device === "mouse") return [from, ...tapAt(under)];
  if (player.device !== "touch")
    return [
      from,
      { ...under, command: isLeft ? "left" : "right" },
      { ...under, y: field.height / 3, command: "shoot" },
    ];
  const thumb = at(thumbPlace(layout, isLeft ? -1 : 1));
  const path = player.preference("steering") === "follow" ? [from, under] : [thumb, thumb, thumb, thumb];
  return [...dragThrough(path), ...(player.preference("autoFire") === "on" ? [] : tapAt(path[1]))];
}
