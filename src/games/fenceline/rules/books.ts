import * as v from "valibot";
import { MAIN_MODE } from "../../../core/modes.ts";
import type { Rules } from "../../../core/rules.ts";
import { MAP_IDS, type MapId } from "./expedition/maps.ts";
import { EXPLORING, setOut } from "./expedition/rules.ts";
import { EXPEDITION_VERSION, type ExpeditionState } from "./expedition/tuning.ts";
import { FENCING, startAt } from "./rules.ts";
import { SPRINT_TUNING, SPRINT_VERSION, TWISTS, type TwistId } from "./sprint-tuning.ts";
import type { Event, State } from "./state.ts";
import { RULES_VERSION, TUNING } from "./tuning.ts";

export const FIRST_LEVELS = [1, 3, 5];

export interface MainOptions {
  firstLevel: number;
}

export interface SprintOptions {
  mode: "sprint";
  twist?: TwistId | undefined;
}

export interface ExpeditionOptions {
  mode: "expedition";
  map: MapId;
}

export type Options = MainOptions | SprintOptions | ExpeditionOptions;

export const rules: Rules<State, MainOptions, Event> = {
  ...FENCING,
  mode: MAIN_MODE,
  version: RULES_VERSION,
  options: v.object({ firstLevel: v.picklist(FIRST_LEVELS) }),
  start: ({ version, seed, options }) => startAt(TUNING[version], seed, options.firstLevel),
};

export const sprintRules: Rules<State, SprintOptions, Event> = {
  ...FENCING,
  mode: "sprint",
  version: SPRINT_VERSION,
  options: v.object({ mode: v.literal("sprint"), twist: v.optional(v.picklist(TWISTS)) }),
  start: ({ version, seed, options }) => startAt(SPRINT_TUNING[version][options.twist ?? "plain"], seed, 1),
};

export const expeditionRules: Rules<ExpeditionState, ExpeditionOptions, Event> = {
  ...FENCING,
  ...EXPLORING,
  mode: "expedition",
  version: EXPEDITION_VERSION,
  options: v.object({ mode: v.literal("expedition"), map: v.picklist(MAP_IDS) }),
  start: ({ version, seed, options }) => setOut(version, seed, options.map),
};

export const books: readonly Rules[] = [rules, sprintRules, expeditionRules];
