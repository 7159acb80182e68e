import * as v from "valibot";
import { InputError } from "../../../core/input-error.ts";
import { modeOf } from "../../../core/modes.ts";
import { wholeNumber } from "../../../core/schemas.ts";
import { MAX_COLOURS, MAX_SIDE } from "./board.ts";
import { readBoardFile } from "./file/board-file.ts";
import { writeGameId } from "./file/game-id.ts";
import type { Recipe } from "./generator/deal.ts";
import { LESSONS, type LessonId } from "./lessons/lessons.ts";
import { TWISTS, type TwistId } from "./sprints.ts";
import { MIN_COLOURS, MIN_SIDE, PRESETS } from "./tuning.ts";

/** An imported board, as the game ID that `writeGameId` gives it. */
export interface Imported {
  id: string;
}

/** The options of the mode `main`, free play. */
export type FreeOptions = Recipe | Imported;

export interface SprintOptions {
  mode: "sprint";
  twist?: TwistId | undefined;
}

/** Its board and its targets are looked up, so a link cannot bring its own. */
export interface LessonOptions {
  mode: "lesson";
  lesson: LessonId;
}

export type Options = FreeOptions | SprintOptions | LessonOptions;

type Preset = keyof typeof PRESETS;

export const DEFAULT_OPTIONS: Recipe = { ...PRESETS.normal, random: false };

export const isImported = (options: Options): options is Imported => "id" in options;

export const isSprint = (options: Options): options is SprintOptions => modeOf(options) === "sprint";

export const isLesson = (options: Options): options is LessonOptions => modeOf(options) === "lesson";

export const presetOf = ({ width, height, colours }: Recipe): Preset | undefined =>
  (Object.keys(PRESETS) as Preset[]).find((id) => {
    const preset = PRESETS[id];
    return preset.width === width && preset.height === height && preset.colours === colours;
  });

/** One board has one spelling, so that its records stay together. */
function isCanonicalId(id: string): boolean {
  try {
    return writeGameId(readBoardFile(id)) === id;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

const side = wholeNumber(MIN_SIDE, MAX_SIDE);

export const freeSchema: v.GenericSchema<unknown, FreeOptions> = v.union([
  v.object({ width: side, height: side, colours: wholeNumber(MIN_COLOURS, MAX_COLOURS), random: v.boolean() }),
  v.object({ id: v.pipe(v.string(), v.check(isCanonicalId)) }),
]);

export const sprintSchema: v.GenericSchema<unknown, SprintOptions> = v.object({
  mode: v.literal("sprint"),
  twist: v.optional(v.picklist(TWISTS)),
});

export const lessonSchema: v.GenericSchema<unknown, LessonOptions> = v.object({
  mode: v.literal("lesson"),
  lesson: v.picklist(LESSONS.map(({ id }) => id)),
});
