import type { Page } from "@playwright/test";
import { startPlay } from "../../src/core/play.ts";
import type { Run } from "../../src/core/run.ts";
import { type Level, optionsFor } from "../../src/games/blitz/levels/level.ts";
import { puzzleRules as blitz } from "../../src/games/blitz/rules/books.ts";
import { LESSONS } from "../../src/games/drop/rules/lessons/lessons.ts";
import { rules as drop, lessonRules } from "../../src/games/drop/rules/rules.ts";
import { continueRun } from "../arcade.ts";
import { withBrowser, withPhone } from "../phone.ts";
import { clearProbe, readProbe } from "../probe.ts";
import { DROP_SHAPES, LEVEL_SHAPES, randomLevels } from "../random-boards.ts";
import { atMost, median, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const DROP_HINTS = 10;
const DROP_TARGET_MS = 300;
const PUZZLES = 3;
const ENTRANCE_MS = 1000;
const POP_MS = 500;

interface Wait {
  ms: number;
  longTasks: number;
}

/** From the key press to the frame after the hint is announced, by the page's own clock. */
function watchForHint(): { waitMs: Promise<number> } {
  const announcer = document.querySelector("[aria-live=polite][aria-atomic]") as Element;
  const waitMs = new Promise<number>((resolve) => {
    addEventListener(
      "keydown",
      ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => resolve(performance.now() - timeStamp));
        });
        observer.observe(announcer, { childList: true });
      },
      { once: true, capture: true },
    );
  });
  return { waitMs };
}

async function askForHint(page: Page): Promise<Wait> {
  await clearProbe(page);
  const watch = await page.evaluateHandle(watchForHint);
  await page.keyboard.press("h");
  return { ms: await watch.evaluate(({ waitMs }) => waitMs), longTasks: (await readProbe(page)).longTasksMs.length };
}

async function followDropHints(page: Page, run: Run, count = DROP_HINTS): Promise<Wait[]> {
  await continueRun(page, run);
  await page.waitForTimeout(ENTRANCE_MS);
  const waits: Wait[] = [];
  while (waits.length < count) {
    waits.push(await askForHint(page));
    await page.keyboard.press("Space");
    await page.waitForTimeout(POP_MS);
  }
  return waits;
}

/** Only the first hint of a puzzle searches: the rest follow its line. */
async function firstPuzzleHint(page: Page, level: Level): Promise<Wait> {
  await continueRun(page, startPlay(blitz, { seed: "", options: optionsFor(level) }).run);
  await page.waitForTimeout(ENTRANCE_MS);
  return askForHint(page);
}

function rowFor(size: string, waits: Wait[], targetMs?: number): Row {
  const times = waits.map(({ ms }) => ms);
  return {
    Board: size,
    "Median ms": median(times),
    "Slowest ms": Math.max(...times),
    ...(targetMs && { Target: atMost(Math.max(...times), targetMs) }),
    "Tasks over 50 ms": waits.reduce((sum, { longTasks }) => sum + longTasks, 0),
  };
}

export const suite: Suite = {
  about: "how long a hint takes to show, in Bubble Drop and in Bubble Blitz puzzles",
  run: () =>
    withBrowser(async (browser) => {
      const [dropRows, blitzRows]: Row[][] = [[], []];
      for (const [size, shape] of Object.entries(DROP_SHAPES)) {
        const { run } = startPlay(drop, { seed: SEED, options: { ...shape, random: false } });
        dropRows.push(rowFor(size, await withPhone(browser, (page) => followDropHints(page, run)), DROP_TARGET_MS));
      }
      const { id, line } = LESSONS[LESSONS.length - 1];
      const { run } = startPlay(lessonRules, { seed: SEED, options: { mode: "lesson", lesson: id } });
      const inLesson = await withPhone(browser, (page) =>
        followDropHints(page, run, Math.min(DROP_HINTS, line.length)),
      );
      dropRows.push(rowFor("The last lesson", inLesson, DROP_TARGET_MS));
      printTable(`Bubble Drop: the first ${DROP_HINTS} hints of a game, each one followed`, dropRows);
      for (const [size, shape] of Object.entries(LEVEL_SHAPES)) {
        const waits: Wait[] = [];
        for (const level of randomLevels(SEED, PUZZLES, shape)) {
          waits.push(await withPhone(browser, (page) => firstPuzzleHint(page, level)));
        }
        blitzRows.push(rowFor(size, waits));
      }
      printTable(`Bubble Blitz: the first hint, or word that there is none, in each of ${PUZZLES} puzzles`, blitzRows);
    }),
};
