import type { Page } from "@playwright/test";
import { formatLevels, MAX_LEVELS } from "../../src/games/blitz/levels/level-file.ts";
import { numberText } from "../../src/platform/text/language.ts";
import { open } from "../arcade.ts";
import { runCli } from "../cli.ts";
import { onFreshPhones, withBrowser } from "../phone.ts";
import { DROP_SHAPES, randomDropId, randomLevels, USUAL_LEVEL } from "../random-boards.ts";
import { type Figures, medians, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import { timePaste } from "../stopwatch.ts";
import type { Suite } from "../suite.ts";

const ROUNDS = 3;
const LEVEL_COUNTS = [100, 1000, MAX_LEVELS];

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
    selector: ".tile",
  })),
];

export const suite: Suite = {
  about: "importing Bubble Drop boards and Bubble Blitz level sets",
  run: () =>
    withBrowser(async (browser) => {
      const boardRows: Row[] = [];
      for (const { name, route, text, selector } of boardFiles()) {
        const rounds = await onFreshPhones(browser, ROUNDS, (page) => importBoards(page, route, text, selector));
        boardRows.push({ File: name, kB: text.length / 1000, ...medians(rounds) });
      }
      printTable(`Boards, until they show or the command ends: milliseconds, median of ${ROUNDS}`, boardRows);
    }),
};
