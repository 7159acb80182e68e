import type { Player, Seat } from "../../../platform/cabinet.ts";
import { type Beat, tapAt } from "../../../platform/input/first-move.ts";
import { lessonOf } from "../rules/lessons/lessons.ts";
import { isLesson, type Options } from "../rules/options.ts";
import { groupsOf } from "../rules/position.ts";
import type { State } from "../rules/state.ts";
import { type Camera, centreOf, isInView } from "../view/camera.ts";
import { holds } from "./cursor.ts";

/** Keys go from group to group in reading order, and a newcomer is not led further than this. */
const MOST_JUMPS = 3;

/** Pops the largest group within reach, or in a lesson the one that its best line begins with. */
export function firstMove(
  { state, setup: { options } }: Pick<Seat<State, Options>, "state" | "setup">,
  camera: Camera,
  { device, preference }: Pick<Player, "device" | "preference">,
): Beat[] | undefined {
  if (state.pops > 0) return undefined;
  const hasPointer = device === "touch" || device === "mouse";
  const groups = groupsOf(state.board);
  const near = hasPointer
    ? groups.filter((group) => group.every((cell) => isInView(camera, centreOf(camera, ...cell))))
    : groups.slice(0, MOST_JUMPS);
  const best = isLesson(options)
    ? groups.find((group) => holds(group, lessonOf(options.lesson).line[0]))
    : near.toSorted((a, b) => b.length - a.length)[0];
  if (!best) return [];
  if (hasPointer) {
    const tap = tapAt(centreOf(camera, ...best[Math.floor(best.length / 2)]));
    return device === "touch" && preference("taps") === "two" ? [...tap, ...tap] : tap;
  }
  const stops = groups.slice(0, groups.indexOf(best) + 1).map(([first]) => centreOf(camera, ...first));
  return [
    stops[0],
    ...stops.map((stop) => ({ ...stop, command: "next" })),
    { ...centreOf(camera, ...best[0]), command: "pop" },
  ];
}
