import type { Page } from "@playwright/test";
import { DAILY_GAMES } from "../../e2e/support/daily-games.ts";
import { button, open, waitForState } from "../arcade.ts";
import { onFreshPhones, SLOWDOWN, slowDown, withBrowser } from "../phone.ts";
import { clearProbe, readProbe } from "../probe.ts";
import { type Figures, medians, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

/** Play is pressed at once, so the medals are worked out while the game runs. */
async function playWhileMedalsAreSet(page: Page, place: number): Promise<Figures> {
  await open(page);
  await slowDown(page);
  const startMs = performance.now();
  await page.locator(".daily-games button").nth(place).click();
  await button(page, "Play").click();
  await waitForState(page, "playing");
  await clearProbe(page);
  await page.locator(".daily-remark dd:not(:empty)").waitFor({ timeout: 120_000 });
  const ms = performance.now() - startMs;
  const meanwhile = (await readProbe(page)).longTasksMs.length;
  await clearProbe(page);
  await page.waitForTimeout(ms);
  const afterwards = (await readProbe(page)).longTasksMs.length;
  return { "Medals known after, ms": ms, "Long tasks meanwhile": meanwhile, "in as long again": afterwards };
}

export const suite: Suite = {
  about: "working out a daily's medals during play",
  run: ({ rounds }) =>
    withBrowser(async (browser) => {
      const rows: Row[] = [];
      for (const [place, { rules }] of DAILY_GAMES.entries()) {
        const figures = await onFreshPhones(browser, rounds, (page) => playWhileMedalsAreSet(page, place));
        rows.push({ Game: rules.game, ...medians(figures) });
      }
      printTable(`Medals, with the processor slowed ${SLOWDOWN} times: median of ${rounds}`, rows);
    }),
};
