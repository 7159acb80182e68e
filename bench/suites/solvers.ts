import type { Browser, Page } from "@playwright/test";
import { openWith, storedSave } from "../../e2e/support/page.ts";
import { playWith } from "../../src/core/bot.ts";
import { range } from "../../src/core/numbers.ts";
import { startPlay } from "../../src/core/play.ts";
import { replay } from "../../src/core/replay.ts";
import type { Level } from "../../src/games/blitz/levels/level.ts";
import { formatLevels } from "../../src/games/blitz/levels/level-file.ts";
import { createBot } from "../../src/games/drop/bot/bot.ts";
import { rules } from "../../src/games/drop/rules/rules.ts";
import { button, open, waitForState } from "../arcade.ts";
import { runCli } from "../cli.ts";
import { withBrowser, withPhone } from "../phone.ts";
import { clearProbe, readProbe } from "../probe.ts";
import { DROP_SHAPES, LEVEL_SHAPES, randomDropId, randomLevels } from "../random-boards.ts";
import { type Figures, medians, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import { timeClick, timePaste } from "../stopwatch.ts";
import type { Suite } from "../suite.ts";

const BOARDS = 3;
/** As long as the game-over card searches unasked. */
const DROP_SECONDS = 1.5;

const countLongTasks = async (page: Page): Promise<number> => (await readProbe(page)).longTasksMs.length;

/** The page solves a board on its game-over card, so this redoes the last move of a bot's game. */
async function solveDrop(page: Page, id: string): Promise<Figures> {
  const play = startPlay(rules, { seed: SEED, options: { id } });
  playWith(play, createBot(SEED));
  const { actions } = play.run;
  const { run } = replay(rules, play.run, actions.length - 1);
  await openWith(page, "drop", [storedSave(run, { undone: actions.slice(-1) })]);
  await button(page, "Continue").click();
  await waitForState(page, "playing");
  await clearProbe(page);
  await page.keyboard.press("r");
  const shown = await page.getByText(/^The solver found/).innerText();
  const longTasks = await countLongTasks(page);
  const { output, ms } = runCli(`solve drop - --seconds ${DROP_SECONDS} --json`, id);
  return {
    "Page: score": Number(shown.replace(/\D/g, "")),
    "Tasks over 50 ms": longTasks,
    "Command: score": JSON.parse(output).score,
    "Command: ms": ms,
  };
}

/** The page solves an imported level, for its par, in a worker once play has begun. */
async function solveBlitz(page: Page, level: Level): Promise<Figures> {
  const text = formatLevels([level]);
  await open(page, "blitz");
  await timePaste(page, text, ".tile");
  await clearProbe(page);
  const pageMs = await timeClick(page.locator(".tile"), "[data-state=playing]");
  const tally = await page.locator(".puzzle-panel .puzzle-par", { hasNotText: "finding" }).innerText();
  const longTasks = await countLongTasks(page);
  const { output, ms } = runCli("solve blitz - --json", text);
  return {
    "Page: shots": Number(/par (\d+)/.exec(tally)?.[1] ?? 0),
    "Page: ms to play": pageMs,
    "Tasks over 50 ms": longTasks,
    "Command: shots": JSON.parse(output)[0].shots,
    "Command: ms": ms,
  };
}

async function rowFor<Board>(
  browser: Browser,
  size: string,
  boards: Board[],
  solve: (page: Page, board: Board) => Promise<Figures>,
): Promise<Row> {
  const figures: Figures[] = [];
  for (const board of boards) figures.push(await withPhone(browser, (page) => solve(page, board)));
  return { Board: size, ...medians(figures) };
}

export const suite: Suite = {
  about: "both solvers, in the page and through the command, on the same fresh boards",
  run: () =>
    withBrowser(async (browser) => {
      const [dropRows, blitzRows]: Row[][] = [[], []];
      for (const [size, shape] of Object.entries(DROP_SHAPES)) {
        const ids = range(BOARDS).map((board) => randomDropId(`${SEED} ${board}`, shape));
        dropRows.push(await rowFor(browser, size, ids, solveDrop));
      }
      printTable(`Bubble Drop at ${DROP_SECONDS} s a board, median of ${BOARDS} boards`, dropRows);
      for (const [size, shape] of Object.entries(LEVEL_SHAPES)) {
        blitzRows.push(await rowFor(browser, size, randomLevels(SEED, BOARDS, shape), solveBlitz));
      }
      printTable(`Bubble Blitz at its default effort, median of ${BOARDS} levels; 0 shots is no clear`, blitzRows);
    }),
};
