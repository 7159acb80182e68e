import { readFileSync } from "node:fs";
import { type Level, startOf } from "../../src/games/blitz/levels/level.ts";
import { parseLevels } from "../../src/games/blitz/levels/level-file.ts";
import { shotsIn, solve } from "../../src/games/blitz/solver/solver.ts";
import { type Recipe, randomLevels, USUAL_LEVEL } from "../random-boards.ts";
import { median, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const MS_A_LEVEL = 300;
const LEVELS_A_SET = 40;

const RECIPES: Readonly<Record<string, Recipe>> = {
  "8 wide, 5 rows, 4 colours": { columns: 8, rows: 5, colours: 4, clumping: 0 },
  "8 wide, 7 rows, 6 colours, clumped": USUAL_LEVEL,
  "8 wide, 6 rows, 8 colours": { columns: 8, rows: 6, colours: 8, clumping: 0 },
  "8 wide, 10 rows, 5 colours": { columns: 8, rows: 10, colours: 5, clumping: 0 },
  "8 wide, 10 rows, 8 colours": { columns: 8, rows: 10, colours: 8, clumping: 0 },
  "16 wide, 7 rows, 5 colours, clumped": { columns: 16, rows: 7, colours: 5, clumping: 0.3 },
};

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function solverRow(name: string, levels: readonly Level[]): Row {
  const shots = levels.flatMap((level) => {
    const deadline = processorMs() + MS_A_LEVEL;
    const line = solve(startOf(level), () => processorMs() >= deadline);
    return line ? shotsIn(line) : [];
  });
  return { Set: name, Levels: levels.length, Cleared: shots.length, "Median shots": median(shots) };
}

export const suite: Suite = {
  about: "how many Bubble Blitz puzzles the solver clears (LEVELS=FILE adds a set of your own)",
  run() {
    const sets = Object.entries(RECIPES).map(([name, recipe]) => ({
      name,
      levels: randomLevels("unseen", LEVELS_A_SET, recipe),
    }));
    const own = process.env.LEVELS;
    if (own) sets.push({ name: own, levels: parseLevels(readFileSync(own, "utf8")) });
    printTable(
      `The solver, with ${MS_A_LEVEL} ms of processor time a level`,
      sets.map(({ name, levels }) => solverRow(name, levels)),
    );
  },
};
