import { describe, expect, test } from "vitest";
import { aimOf, SWAP } from "../../rules/aim.ts";
import { puzzleRules } from "../../rules/books.ts";
import { cutOffFromCeiling } from "../../rules/landing.ts";
import { widthOf, windowAround } from "../../solver/openings.ts";
import { isEnoughForPar } from "../../solver/par.ts";
import { type Line, solve } from "../../solver/solver.ts";
import { boardId, startOf } from "../level.ts";
import { parseLevels } from "../level-file.ts";
import { campaign, titleIdOf, titleIds } from "./campaign.ts";
import { CHAPTERS, inChapter } from "./chapters.ts";
import { difficultyOf } from "./difficulty.ts";
import { LESSONS } from "./lessons.ts";
import text from "./levels.txt?raw";
import measured from "./measured.json";

/** `npm run campaign` makes the same checks with far more effort. */
const LESSON_POSITIONS = 60;

const puzzles = campaign.map((level, index) => ({ level, title: titleIds[index], ...measured[index] }));

test("there are 100 puzzles, each with its own name and board", () => {
  expect(new Set(puzzles.map(({ title }) => title)).size).toBe(100);
  expect(new Set(campaign.map(boardId)).size).toBe(100);
  expect(CHAPTERS.flatMap((chapter) => inChapter(puzzles, chapter))).toEqual(puzzles);
});

test("the page holds the puzzles of levels.txt", () => {
  const levels = parseLevels(text);
  expect(campaign.map(({ rows }) => rows)).toEqual(levels.map(({ rows }) => rows));
  expect(titleIds).toEqual(levels.map(({ title }) => titleIdOf(title)));
});

test.each(puzzles)("$title hangs together, and is cleared in par by shots with a 1° window", ({ level, line }) => {
  const state = startOf(level);
  expect(cutOffFromCeiling(state.board)).toEqual([]);
  for (const action of line) {
    if (action !== SWAP) expect(widthOf(windowAround(state, aimOf(action)))).toBeGreaterThanOrEqual(10);
    expect(state.outcome).toBeUndefined();
    expect(puzzleRules.act(state, action, [])).toBe(true);
  }
  expect(state).toMatchObject({ outcome: "won", shots: level.par });
});

describe.each(CHAPTERS)("$id", (chapter) => {
  const members = inChapter(puzzles, chapter);
  const teaches = LESSONS[chapter.id];

  test("is in order of difficulty", () => {
    expect(members).toEqual(members.toSorted((a, b) => a.difficulty - b.difficulty));
  });

  test("was measured with today's solver and bot", () => {
    const { level, line, difficulty } = members[1];
    expect(solve(startOf(level), isEnoughForPar)).toEqual(line);
    expect(difficultyOf(level)).toBe(difficulty);
  });

  if (teaches) {
    test("teaches its lesson in every puzzle", () => {
      expect(members.filter(({ level, line }) => !teaches(level, line, LESSON_POSITIONS))).toEqual([]);
    });
  }
});

test("a plain match passes for no other lesson, and a collapse behind a wall not for a plain match", () => {
  const lessonsOf = (rows: string[]): string[] => {
    const line = solve(startOf({ rows }), isEnoughForPar) as Line;
    return Object.entries(LESSONS).flatMap(([name, teaches]) => (teaches({ rows }, line, 500) ? name : []));
  };
  expect(lessonsOf(["---00---"])).toEqual(["matching"]);
  expect(lessonsOf(puzzles.find(({ title }) => title === "Bell")?.level.rows ?? [])).toEqual([
    "bankShots",
    "collapses",
  ]);
});
