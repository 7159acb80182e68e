import type { Page } from "@playwright/test";
import { playWith } from "../../src/core/bot.ts";
import { range } from "../../src/core/numbers.ts";
import { startPlay } from "../../src/core/play.ts";
import { packRun } from "../../src/core/share-code.ts";
import { createBot } from "../../src/games/drop/bot/bot.ts";
import type { Recipe } from "../../src/games/drop/rules/generator/deal.ts";
import { rules } from "../../src/games/drop/rules/rules.ts";
import { PRESETS } from "../../src/games/drop/rules/tuning.ts";
import { open } from "../arcade.ts";
import { runCli } from "../cli.ts";
import { withBrowser, withPhone } from "../phone.ts";
import { clearProbe, readProbe } from "../probe.ts";
import { type Figures, medians, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const SHAPES = { Normal: PRESETS.normal, Standard: PRESETS.standard, "30x30": { width: 30, height: 30, colours: 5 } };

/** Runs in the page. The first graph is one with three moves marked on it. */
async function watchReview(hash: string): Promise<Figures> {
  const best = (): number => Number(document.querySelector("[data-stat=best]")?.getAttribute("data-value"));
  const startMs = performance.now();
  let bestAtOneSecond = 0;
  setTimeout(() => {
    bestAtOneSecond = best();
  }, 1000);
  const firstMs = await probe.timeUntil(".review-graph i:not(.clear) + i + i", () => location.assign(hash));
  await probe.timeUntil(".review-scores[aria-busy=false]");
  return {
    "First graph, ms": firstMs,
    "Settled, ms": performance.now() - startMs,
    "Best known at 1 s": bestAtOneSecond,
    "Once settled": best(),
  };
}

async function measure(page: Page, options: Recipe, seed: string): Promise<Figures> {
  const play = startPlay(rules, { seed, options });
  playWith(play, createBot(seed));
  await open(page, "drop");
  await clearProbe(page);
  const code = await packRun(play.run);
  const figures = await page.evaluate(watchReview, `#/drop/review?run=${code}`);
  const { longTasksMs } = await readProbe(page);
  const { output, ms } = runCli("review - --seconds 1 --json", code);
  return {
    ...figures,
    "Tasks over 50 ms": longTasksMs.length,
    "The longest": Math.max(0, ...longTasksMs),
    "popcade review --seconds 1, ms": ms,
    "Its best known": JSON.parse(output).best[0],
  };
}

export const suite: Suite = {
  about:
    "how soon the review of a bot's Bubble Drop game shows and settles, in the page and the command (30 s a round)",
  run: ({ rounds }) =>
    withBrowser(async (browser) => {
      const rows: Row[] = [];
      for (const [name, shape] of Object.entries(SHAPES)) {
        const figures: Figures[] = [];
        for (const round of range(rounds)) {
          const options = { ...shape, random: false };
          figures.push(await withPhone(browser, (page) => measure(page, options, `${SEED} ${round}`)));
        }
        rows.push({ Board: name, ...medians(figures) });
      }
      printTable(`Median of ${rounds} games`, rows);
    }),
};
