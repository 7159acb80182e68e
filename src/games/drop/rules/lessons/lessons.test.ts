import { describe, expect, test } from "vitest";
import { act, startPlay } from "../../../../core/play.ts";
import { readBoardFile } from "../file/board-file.ts";
import { groupsOf } from "../position.ts";
import { actionOf, lessonRules } from "../rules.ts";
import { turnsOn } from "./ideas.ts";
import { CHAPTERS, LESSONS, starsFor } from "./lessons.ts";
import { outlookOf } from "./outlook.ts";

const outlookOn = (grid) => outlookOf(readBoardFile(grid).board);
const studied = LESSONS.map((lesson) => ({ ...lesson, outlook: outlookOn(lesson.grid) }));
const start = (id) => startPlay(lessonRules, { seed: "any", options: { mode: "lesson", lesson: id } });

/** Every score that the rule book gives for always popping one of the largest groups. */
function largestFirstScores(state) {
  const groups = groupsOf(state.board);
  const size = Math.max(...groups.map(({ length }) => length));
  const scores = groups
    .filter(({ length }) => length === size)
    .flatMap(([move]) => {
      const next = structuredClone(state);
      lessonRules.act(next, actionOf(move), []);
      return largestFirstScores(next);
    });
  return groups.length > 0 ? [...new Set(scores)] : [state.score];
}

describe.each(studied)("$id", ({ id, chapter, grid, line, targets, outlook }) => {
  test("three stars is the best that any line scores, and its own line scores it", () => {
    const play = start(id);
    for (const move of line) expect(act(play, actionOf(move))).toBe(true);
    expect([outlook.best, play.state.score]).toEqual([targets[2], targets[2]]);
    expect(lessonRules.status(play.state).ending).toEqual({ id: "cleared", won: true });
  });

  test("largest-first earns one star however ties are broken, and two lie half way from it to the best", () => {
    const scores = largestFirstScores(start(id).state);
    expect(scores.map((score) => starsFor(score, targets))).toEqual(scores.map(() => 1));
    expect(targets.slice(0, 2)).toEqual([Math.min(...scores), Math.ceil((Math.max(...scores) + outlook.best) / 2)]);
  });

  test(`stands as it is drawn, and every best line turns on ${chapter}`, () => {
    expect(readBoardFile(grid).notes).toEqual([]);
    expect(turnsOn(chapter, outlook)).toBe(true);
  });
});

test("luck helps less with each lesson of a chapter, and with each chapter's first and last", () => {
  const chapters = CHAPTERS.map((id) =>
    studied.filter(({ chapter }) => chapter === id).map(({ outlook }) => outlook.luck),
  );
  expect(chapters.map(({ length }) => length)).toEqual([8, 8, 8, 8, 8]);
  for (const lucks of [...chapters, chapters.map((lucks) => lucks[0]), chapters.map((lucks) => lucks.at(-1))]) {
    expect(lucks).toEqual([...new Set(lucks)].sort((a, b) => b - a));
  }
});

test("a board turns only on the ideas that it needs", () => {
  const ideasOf = (grid) => CHAPTERS.filter((chapter) => turnsOn(chapter, outlookOn(grid)));
  expect(ideasOf("RRYY\nRRYY")).toEqual([]);
  expect(ideasOf("RRR\nYYY\nRRR")).toEqual(["joining"]);
  expect(ideasOf("RYR\nRYR\nRYR")).toEqual(["closing"]);
  expect(ideasOf("RR\nYY\nRR\nBB\nRR")).toEqual(["joining", "saving"]);
});

test("options name a lesson, and can bring no board or targets of their own", () => {
  const parse = (options) => lessonRules.options["~standard"].validate({ mode: "lesson", ...options });
  const lesson = LESSONS[0].id;
  expect(parse({ lesson, id: "2x1c3s2:1,1", targets: [0, 0, 0] }).value).toEqual({ mode: "lesson", lesson });
  expect(parse({ lesson: "toString" }).issues).toHaveLength(1);
});
