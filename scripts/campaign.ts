// Sets the par of every Bubble Blitz puzzle, checks its lesson, and sorts each chapter by difficulty.

import { readFileSync, writeFileSync } from "node:fs";
import { titleIdOf } from "../src/games/blitz/levels/campaign/campaign.ts";
import { CHAPTERS, type Chapter, inChapter } from "../src/games/blitz/levels/campaign/chapters.ts";
import { difficultyOf } from "../src/games/blitz/levels/campaign/difficulty.ts";
import { LESSONS } from "../src/games/blitz/levels/campaign/lessons.ts";
import { type Level, startOf } from "../src/games/blitz/levels/level.ts";
import { formatLevels, parseLevels } from "../src/games/blitz/levels/level-file.ts";
import { isEnoughForPar } from "../src/games/blitz/solver/par.ts";
import { type Line, shotsIn, solve } from "../src/games/blitz/solver/solver.ts";

/** How hard the solver looks for a way to make par without a lesson's skill. */
const LESSON_POSITIONS = 15_000;

interface Measured {
  level: Level;
  line: Line;
  difficulty: number;
}

const file = (name: string): URL => new URL(`../src/games/blitz/levels/campaign/${name}`, import.meta.url);

function measure(level: Level, chapter: Chapter): Measured {
  const line = solve(startOf(level), isEnoughForPar);
  if (!line) throw new Error(`The solver cannot clear "${level.title}".`);
  if (LESSONS[chapter.id]?.(level, line, LESSON_POSITIONS) === false) {
    throw new Error(`"${level.title}" does not teach the lesson of its chapter, ${chapter.id}.`);
  }
  return { level, line, difficulty: difficultyOf(level) };
}

const levels = parseLevels(readFileSync(file("levels.txt"), "utf8"));
const room = CHAPTERS.reduce((sum, { size }) => sum + size, 0);
if (levels.length !== room) throw new Error(`The chapters hold ${room} puzzles, but levels.txt has ${levels.length}.`);

const puzzles = CHAPTERS.flatMap((chapter) => {
  const sorted = inChapter(levels, chapter)
    .map((level) => measure(level, chapter))
    .sort((a, b) => a.difficulty - b.difficulty);
  console.log(chapter.id);
  for (const { level, line, difficulty } of sorted) {
    console.log(`  ${level.title}: par ${shotsIn(line)}, difficulty ${difficulty.toFixed(1)}`);
  }
  return sorted;
});

writeFileSync(file("levels.txt"), formatLevels(puzzles.map(({ level }) => level)));
const packed = puzzles.map(({ level, line }) =>
  [titleIdOf(level.title ?? ""), shotsIn(line), level.rows.join(" ")].join("|"),
);
writeFileSync(file("packed.json"), JSON.stringify(packed));
writeFileSync(file("measured.json"), JSON.stringify(puzzles.map(({ line, difficulty }) => ({ difficulty, line }))));
