import type { Page } from "@playwright/test";
import { range } from "../../src/core/numbers.ts";
import type { Result } from "../../src/core/result.ts";
import { formatLevels, MAX_LEVELS } from "../../src/games/blitz/levels/level-file.ts";
import { numberText } from "../../src/platform/text/language.ts";
import { open } from "../arcade.ts";
import { runCli } from "../cli.ts";
import { onFreshPhones, withBrowser } from "../phone.ts";
import { DROP_SHAPES, randomDropId, randomLevels, USUAL_LEVEL } from "../random-boards.ts";
import { atMost, type Figures, medians, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import { timeLoad, timePaste } from "../stopwatch.ts";
import type { Suite } from "../suite.ts";

const ROUNDS = 3;
const HOME_BUDGET_MS = 300;
const RESULT_COUNTS = [1000, 10_000];
const LEVEL_COUNTS = [100, 1000, MAX_LEVELS];
const HOUR_MS = 3_600_000;

function backupOf(resultCount: number): string {
  const results = range(resultCount).map((index): Result => {
    const at = Date.now() - index * HOUR_MS;
    const contest = { game: "blitz", mode: "arcade", version: 1, options: { mode: "arcade" } };
    const common = { ...contest, kind: "ordinary" as const, help: [], won: false, level: 3 };
    const id = `run${index}`.padEnd(13, "x");
    const feats = { longestStreak: index % 9, biggestShot: index % 31 };
    return { ...common, id, score: (index * 7919) % 9000, feats, at, day: new Date(at).toISOString().slice(0, 10) };
  });
  const result = Object.fromEntries(results.map((each) => [each.id, [2, each]]));
  return JSON.stringify({ format: "popcade-backup", version: 1, shelves: { result } });
}

async function importBackup(page: Page, backup: string): Promise<Figures> {
  await open(page);
  return {
    Import: await timePaste(page, backup, ".notice"),
    "Load home": await timeLoad(page, "", ".game-card .best"),
    "Load records": await timeLoad(page, "blitz/records", ".results"),
  };
}

/** With no time to search, the command does little but read its file. */
async function importBoards(page: Page, route: string, text: string, selector: string): Promise<Figures> {
  await open(page, route);
  return {
    Page: await timePaste(page, text, selector),
    "popcade solve --seconds 0": runCli(`solve ${route} - --seconds 0`, text).ms,
  };
}

const boardFiles = (): { name: string; route: string; text: string; selector: string }[] => [
  ...Object.entries(DROP_SHAPES).map(([size, shape]) => ({
    name: `drop, ${size}`,
    route: "drop",
    text: randomDropId(SEED, shape),
    selector: "[data-state=playing]",
  })),
  ...LEVEL_COUNTS.map((count) => ({
    name: `blitz, ${numberText(count)} levels${count === MAX_LEVELS ? " (the limit)" : ""}`,
    route: "blitz",
    text: formatLevels(randomLevels(SEED, count, USUAL_LEVEL)),
    selector: ".puzzle-tile",
  })),
];

export const suite: Suite = {
  about: "importing backups, Bubble Drop boards and Bubble Blitz level sets, and loading with many results",
  run: () =>
    withBrowser(async (browser) => {
      const [backupRows, boardRows]: Row[][] = [[], []];
      for (const count of RESULT_COUNTS) {
        const times = medians(await onFreshPhones(browser, ROUNDS, (page) => importBackup(page, backupOf(count))));
        backupRows.push({ Results: count, ...times, "Home's target": atMost(times["Load home"], HOME_BUDGET_MS) });
      }
      printTable(`A pasted backup: milliseconds, median of ${ROUNDS}`, backupRows);
      for (const { name, route, text, selector } of boardFiles()) {
        const rounds = await onFreshPhones(browser, ROUNDS, (page) => importBoards(page, route, text, selector));
        boardRows.push({ File: name, kB: text.length / 1000, ...medians(rounds) });
      }
      printTable(`Boards, until they show or the command ends: milliseconds, median of ${ROUNDS}`, boardRows);
    }),
};
