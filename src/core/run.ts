import type { Action, Rules, Setup } from "./rules.ts";

/** Each game has a save slot for each kind. */
export const RUN_KINDS = ["ordinary", "daily", "puzzle", "challenge"] as const;
export type RunKind = (typeof RUN_KINDS)[number];

export const HELPS = ["hint", "undo", "slow", "practice", "solver"] as const;
export type Help = (typeof HELPS)[number];

export const MAX_SEED_LENGTH = 200;

/** The whole truth about one game: saves, undo, replays, links and score checks all rest on it. */
export interface Run<Options = unknown> extends Setup<Options> {
  id: string;
  game: string;
  kind: RunKind;
  help: Help[];
  actions: Action[];
  /** For each action, how many ticks had passed before it. All 0 in a turn-based game. */
  actionTicks: number[];
  /** How many ticks have passed. */
  ticks: number;
}

export type RunStart<Options> = Pick<Run<Options>, "seed" | "options"> &
  Partial<Pick<Run<Options>, "id" | "kind" | "help" | "version">>;

export function newRun<Options>(rules: Rules<unknown, Options>, start: RunStart<Options>): Run<Options> {
  const { seed, options, id = "0", kind = "ordinary", help = [], version = rules.version } = start;
  return { id, game: rules.game, version, options, seed, kind, help, actions: [], actionTicks: [], ticks: 0 };
}

/** A copy of a run as it stood before anything happened. */
export const unplayed = <Options>(run: Run<Options>): Run<Options> => ({
  ...run,
  help: [...run.help],
  actions: [],
  actionTicks: [],
  ticks: 0,
});

/** A copy of a turn-based run, with these actions in place of its own. */
export const withTurns = <Options>(run: Run<Options>, actions: readonly Action[]): Run<Options> => ({
  ...unplayed(run),
  actions: [...actions],
  actionTicks: actions.map(() => 0),
});

export function noteHelp(run: Run, help: Help): void {
  if (!run.help.includes(help)) run.help.push(help);
}

/** Hints, undo and a slower speed are only noted on a record; these two rule one out. */
export const isPractice = (help: readonly Help[]): boolean => help.includes("practice") || help.includes("solver");
