import type { Page } from "@playwright/test";
import { botChat } from "../../e2e/support/bot-chat.ts";
import { type BotDaily, signedCode } from "../../e2e/support/dailies.ts";
import { range } from "../../src/core/numbers.ts";
import { addDays, today } from "../../src/shell/data/calendar.ts";
import { open } from "../arcade.ts";
import { runCli } from "../cli.ts";
import { onFreshPhones, withBrowser } from "../phone.ts";
import { clearProbe, readProbe } from "../probe.ts";
import { atMost, type Figures, medians, printTable, type Row } from "../report.ts";
import { timeLoad, timePaste } from "../stopwatch.ts";
import type { Suite } from "../suite.ts";

const USUAL_BUDGET_MS = 2000;
const FRIENDS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

/** The same play from somebody else. Its runs have IDs of their own, so the page replays them too. */
const copiedCode = (name: string, dailies: readonly BotDaily[], copy: number): Promise<string> =>
  signedCode(
    `${name} ${copy}`,
    dailies.map(({ run, score }) => ({ run: { ...run, id: `${copy}-${run.id}` }, score })),
  );

async function timeChat(page: Page, chat: string): Promise<Figures> {
  await open(page, "daily");
  await clearProbe(page);
  const ms = await timePaste(page, chat, ".standings li");
  return { ms, "Longest task over 50 ms": Math.max(0, ...(await readProbe(page)).longTasksMs) };
}

export const suite: Suite = {
  about: "reading a friend's day, a week's chat and ten times that into the daily's table",
  async run({ rounds }) {
    const week = range(7).map((back) => addDays(today(), -back));
    const { text, played } = await botChat(FRIENDS, week);
    const days = [...played].flatMap(([name, ofWeek]) => ofWeek.map((dailies) => ({ name, dailies })));
    const runs = days.flatMap(({ dailies }) => dailies).length;

    await withBrowser(async (browser) => {
      const code = await signedCode(days[0].name, days[0].dailies);
      const links = await onFreshPhones(browser, rounds, async (page) => ({
        "Load a link": await timeLoad(page, `daily?run=${code}`, ".standings li"),
        "popcade verify": runCli("verify -", code).ms,
      }));
      printTable(`One friend's day: milliseconds, median of ${rounds}`, [medians(links)]);

      const rows: Row[] = [];
      for (const times of [1, 10]) {
        const copies = range(times - 1).flatMap((copy) =>
          days.map(({ name, dailies }) => copiedCode(name, dailies, copy)),
        );
        const chat = [text, ...(await Promise.all(copies))].join("\n");
        const figures = medians(await onFreshPhones(browser, rounds, (page) => timeChat(page, chat)));
        rows.push({ "Different runs": times * runs, ...figures, Target: atMost(figures.ms, times * USUAL_BUDGET_MS) });
      }
      printTable(`A chat, until its table shows: median of ${rounds}`, rows);
    });
  },
};
