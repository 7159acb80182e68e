import type { Move } from "../board.ts";
import { BOARDS } from "./boards.ts";

export type ChapterId = keyof typeof BOARDS;
export type LessonId = { [Chapter in ChapterId]: keyof (typeof BOARDS)[Chapter] }[ChapterId];

/** The scores that earn one, two and three stars. */
export type Targets = readonly [number, number, number];

export interface Lesson {
  id: LessonId;
  chapter: ChapterId;
  /** The board as a grid in a file. */
  grid: string;
  /** Hints start from it, so that they lead to three stars on any device. */
  line: readonly Move[];
  targets: Targets;
}

export const CHAPTERS = Object.keys(BOARDS) as ChapterId[];

/** In the order in which they open. */
export const LESSONS: readonly Lesson[] = CHAPTERS.flatMap((chapter) =>
  Object.entries<readonly [string, string, ...Targets]>(BOARDS[chapter]).map(([id, [rows, line, ...targets]]) => ({
    id: id as LessonId,
    chapter,
    grid: rows.replaceAll(" ", "\n"),
    line: line.split(" ").map(([x, y]): Move => [Number(x), Number(y)]),
    targets,
  })),
);

export const lessonOf = (id: LessonId): Lesson => LESSONS.find((lesson) => lesson.id === id) as Lesson;

export const starsFor = (score: number, targets: Targets): number => targets.filter((target) => score >= target).length;
