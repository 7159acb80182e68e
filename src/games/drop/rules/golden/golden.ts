import type { Bot } from "../../../../core/bot.ts";
import type { Golden, GoldenPlan } from "../../../../core/golden.ts";
import type { Setup } from "../../../../core/rules.ts";
import { createBot } from "../../bot/bot.ts";
import { filledColumns } from "../board.ts";
import { LESSONS } from "../lessons/lessons.ts";
import { openingOf } from "../opening.ts";
import type { Options } from "../options.ts";
import { cellsOf } from "../position.ts";
import { actionOf, lessonRules, rules, sprintRules } from "../rules.ts";
import { TWISTS } from "../sprints.ts";
import type { Pop, State } from "../state.ts";
import { PRESETS } from "../tuning.ts";

function numbersOf({ board, score, scoring, largestGroup, targets }: State): number[] {
  return [score, scoring, largestGroup, board.width, board.height, ...cellsOf(board), ...(targets ?? [])];
}

function landmarksOf({ board, scoring }: State, pops: Pop[]): string[] {
  const closed = pops.some(({ before }) => filledColumns(before) > filledColumns(board));
  return [`scoring ${scoring}`, ...(closed ? ["column closed"] : [])];
}

/** Follows the generator's or the lesson's own clearing line, where there is one. */
function createClearer(setup: Setup<Options>): Bot<State> {
  const actions = openingOf(setup).line?.map(actionOf);
  return actions ? () => actions.splice(0, 1) : createBot(setup.seed);
}

function wonAndLost(name: string, options: Options, scoring = 2): GoldenPlan<State, Options, Pop>[] {
  const reaches = [`scoring ${scoring}`, "column closed"];
  return [
    { name: `${name}, won`, rules, options, reaches: [...reaches, "won"], createPlayer: createClearer },
    {
      name: `${name}, lost`,
      rules,
      options,
      reaches: [...reaches, "lost"],
      createPlayer: ({ seed }) => createBot(seed),
    },
  ];
}

const sprints = [undefined, ...TWISTS].map(
  (twist): GoldenPlan<State, Options, Pop> => ({
    name: `Sprint, ${twist ?? "plain"}`,
    rules: sprintRules,
    options: { mode: "sprint", twist },
    reaches: ["won"],
    createPlayer: createClearer,
  }),
);

const lessons = LESSONS.map(
  ({ id }): GoldenPlan<State, Options, Pop> => ({
    name: `Lesson, ${id}`,
    rules: lessonRules,
    options: { mode: "lesson", lesson: id },
    reaches: ["won"],
    createPlayer: createClearer,
  }),
);

const CELLS = "1,2,2,3,1,1,2,3,2,1,3,3,2,2,1,1";

export const golden: Golden<State, Options, Pop> = {
  numbersOf,
  landmarksOf,
  plans: [
    ...wonAndLost("Easy", { ...PRESETS.easy, random: false }),
    ...wonAndLost("Normal", { ...PRESETS.normal, random: false }),
    ...wonAndLost("Standard", { ...PRESETS.standard, random: false }),
    ...wonAndLost("Smallest", { width: 3, height: 3, colours: 2, random: false }),
    ...wonAndLost("Too small for its colours", { width: 5, height: 5, colours: 9, random: false }),
    ...wonAndLost("Widest", { width: 30, height: 4, colours: 9, random: false }),
    ...wonAndLost("Tallest", { width: 4, height: 30, colours: 6, random: false }),
    ...wonAndLost("Random", { ...PRESETS.easy, random: true }),
    ...wonAndLost("Imported s1", { id: `4x4c3s1:${CELLS}` }, 1),
    ...wonAndLost("Imported s2", { id: `4x4c3s2:${CELLS}` }),
    { name: "One column", rules, options: { id: "1x4c3s2:1,2,2,1" }, reaches: ["won"], createPlayer: createClearer },
    ...sprints,
    ...lessons,
  ],
};
