import type { Page } from "@playwright/test";
import { botChat } from "../../e2e/support/bot-chat.ts";
import { DAILY_GAMES } from "../../e2e/support/daily-games.ts";
import { range } from "../../src/core/numbers.ts";
import { addDays, today } from "../../src/shell/data/calendar.ts";
import { button, open, waitForState } from "../arcade.ts";
import { onFreshPhones, SLOWDOWN, slowDown, withBrowser } from "../phone.ts";
import { clearProbe, readProbe } from "../probe.ts";
import { atMost, type Figures, medians, printTable, type Row } from "../report.ts";
import { timePaste } from "../stopwatch.ts";
import type { Suite } from "../suite.ts";

const CHAT_LIMIT_MS = 2000;
const FRIENDS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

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
  about: "working out medals during play, and reading a chat into the friends' table",
  run: ({ rounds }) =>
    withBrowser(async (browser) => {
      const rows: Row[] = [];
      for (const [place, { rules }] of DAILY_GAMES.entries()) {
        const figures = await onFreshPhones(browser, rounds, (page) => playWhileMedalsAreSet(page, place));
        rows.push({ Game: rules.game, ...medians(figures) });
      }
      printTable(`Medals, with the processor slowed ${SLOWDOWN} times: median of ${rounds}`, rows);

      const week = range(7).map((back) => addDays(today(), -back));
      const { text } = await botChat(FRIENDS, week);
      const pastes = await onFreshPhones(browser, rounds, async (page) => {
        await open(page, "daily");
        const session = await page.context().newCDPSession(page);
        await session.send("Performance.enable", { timeDomain: "threadTicks" });
        const ms = await timePaste(page, text, ".standings li");
        const { metrics } = await session.send("Performance.getMetrics");
        return { ms, processorMs: 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN) };
      });
      const { ms, processorMs } = medians(pastes);
      printTable(`A chat of 200 messages, until its table shows: median of ${rounds}`, [
        {
          "Different runs": FRIENDS.length * week.length * DAILY_GAMES.length,
          ms,
          "Main thread's processor ms": processorMs,
          Target: atMost(ms, CHAT_LIMIT_MS),
        },
      ]);
    }),
};
