import type { Run } from "../run.ts";

export const FORFEIT_REASONS = ["left", "absent", "behind", "ahead", "illegal", "ignored"] as const;

/** The seat counts as out from this tick on, whatever its run says. */
export interface Forfeit {
  tick: number;
  reason: (typeof FORFEIT_REASONS)[number];
}

/** Ticks in which a seat was out of touch with the others. They do not count towards a delivery's deadline. */
export type Gap = readonly [from: number, to: number];

/** What a seat did, in a form that only ever grows at its end. Every action has its tick, in a turn-based mode too. */
export interface Stretch extends Pick<Run, "actions" | "actionTicks" | "ticks"> {
  /** The seat that each of its sends went to. */
  targets: number[];
  /** The seat that each of its arrivals came from. */
  sources: number[];
}

/** One seat's round: all that it did, and what a room has noted about it. */
export interface Track extends Stretch {
  gaps: Gap[];
  forfeit?: Forfeit | undefined;
}

const LISTS = ["actions", "actionTicks", "targets", "sources"] as const;

export const emptyTrack = (): Track => ({ actions: [], actionTicks: [], ticks: 0, targets: [], sources: [], gaps: [] });

/** What `track` has beyond `known`, an earlier copy of it. */
export function stretchBeyond(track: Stretch, known: Stretch): Stretch {
  const [actions, actionTicks, targets, sources] = LISTS.map((list) => track[list].slice(known[list].length));
  return { actions, actionTicks, ticks: track.ticks, targets, sources };
}

export function extend(track: Stretch, stretch: Stretch): void {
  for (const list of LISTS) for (const value of stretch[list]) track[list].push(value);
  track.ticks = Math.max(track.ticks, stretch.ticks);
}

/** A track as it stood on reaching a tick. Targets and sources beyond that are never read. */
export function cutAt(track: Track, tick: number): Track {
  const actionTicks = track.actionTicks.filter((actionTick) => actionTick < tick);
  const actions = track.actions.slice(0, actionTicks.length);
  const forfeit = track.forfeit && track.forfeit.tick < tick ? track.forfeit : undefined;
  return { ...track, actions, actionTicks, ticks: Math.min(track.ticks, tick), forfeit };
}
