import type { Page } from "@playwright/test";
import { modeOf } from "../../src/core/modes.ts";
import { ticksIn } from "../../src/core/rules.ts";
import type { Run } from "../../src/core/run.ts";
import { packRun } from "../../src/core/share-code.ts";
import { numberText } from "../../src/platform/text/language.ts";
import { button, openWithSave } from "../arcade.ts";
import { runCli } from "../cli.ts";
import { USUAL_AND_LONG_RUNS } from "../long-runs.ts";
import { onFreshPhones, withBrowser } from "../phone.ts";
import { atMost, type Figures, medians, printTable, type Row } from "../report.ts";
import { timeClick, timeLoad, timeSeek } from "../stopwatch.ts";
import type { Suite } from "../suite.ts";

const BUDGET_MS = 500;

async function timeRun(page: Page, run: Run): Promise<Figures> {
  const code = await packRun(run);
  await openWithSave(page, run);
  const Resume = await timeClick(button(page, "Continue"), "[data-state=playing]");
  const link = await timeLoad(page, `${run.game}?run=${code}`, "[data-shared-score]");
  await button(page, "Watch").click();
  return { Resume, "Load a link": link, Seek: await timeSeek(page), "popcade verify": runCli("verify -", code).ms };
}

const lengthInWords = ({ ticks, actions }: Run): string =>
  ticks > 0 ? `${(ticks / ticksIn(60)).toFixed(1)} min` : `${numberText(actions.length)} moves`;

export const suite: Suite = {
  about: "resuming, seeking and verifying runs of the usual length and of ten times that",
  run: ({ game, rounds }) =>
    withBrowser(async (browser) => {
      const rows: Row[] = [];
      const runs = Object.entries(USUAL_AND_LONG_RUNS).flatMap(([route, make]) =>
        game && game !== route ? [] : make(),
      );
      for (const { size, run } of runs) {
        const times = medians(await onFreshPhones(browser, rounds, (page) => timeRun(page, run)));
        const Target = atMost(Math.max(...Object.values(times)), BUDGET_MS);
        rows.push({
          Game: run.game,
          Mode: String(modeOf(run.options)),
          Size: size,
          Length: lengthInWords(run),
          ...times,
          Target,
        });
      }
      printTable(`Milliseconds, median of ${rounds}`, rows);
    }),
};
