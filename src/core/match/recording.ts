import { type Rules, ticksIn } from "../rules.ts";
import type { Run } from "../run.ts";
import type { Match } from "./match.ts";
import { RACE_TICKS } from "./round.ts";
import { emptyTrack, type Track } from "./track.ts";

/** The `Entrant.bot` of a seat that repeats somebody's run. */
export const RECORDING = "recording";

const TICKS_A_TURN = ticksIn(2.5);

/** A person's race against a run, on its seed and under its rules. */
export function raceAgainst({ game, version, seed, options }: Run, id: string): Match {
  return { id, game, version, seed, seats: [{ options }, { options, bot: RECORDING }], rounds: [] };
}

/** A turn-based run has no times, so its turns are spaced evenly, and closer if they would outlast the race. */
export function recordedTrack(rules: Rules, { actions, actionTicks, ticks }: Run): Track {
  if (rules.tick) return { ...emptyTrack(), actions, actionTicks, ticks };
  const gap = Math.min(TICKS_A_TURN, Math.floor((RACE_TICKS - 1) / actions.length));
  return {
    ...emptyTrack(),
    actions,
    actionTicks: actions.map((_, turn) => (turn + 1) * gap),
    ticks: actions.length * gap,
  };
}
