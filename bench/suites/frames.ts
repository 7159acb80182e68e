import type { Browser } from "@playwright/test";
import type { Run } from "../../src/core/run.ts";
import { isOver, playGame } from "../arcade.ts";
import { frameFigures } from "../frame-figures.ts";
import { SLOWDOWN, slowDown, withBrowser, withPhone } from "../phone.ts";
import type { Player } from "../player.ts";
import { stagesFor } from "../players.ts";
import { clearProbe, type Readings, readProbe } from "../probe.ts";
import { printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const PLAY_MS = 15_000;

/**
 * There is no warm-up: the first shot, with its sprites still to be painted, is part of play too. So is a game's end,
 * after which the run is taken up again on a new phone. The start-up suite times the way from a button to the field.
 */
async function watchPlay(browser: Browser, player: Player, run: Run): Promise<Readings> {
  const stretches: Readings[] = [];
  let playedMs = 0;
  while (playedMs < PLAY_MS) {
    await withPhone(browser, async (page) => {
      const move = await playGame(page, player, run);
      await slowDown(page);
      await clearProbe(page);
      const startMs = performance.now() - playedMs;
      for (; playedMs < PLAY_MS && !(await isOver(page)); playedMs = performance.now() - startMs) await move();
      stretches.push(await readProbe(page));
    });
  }
  return {
    frameScriptMs: stretches.flatMap(({ frameScriptMs }) => frameScriptMs),
    longTasksMs: stretches.flatMap(({ longTasksMs }) => longTasksMs),
  };
}

export const suite: Suite = {
  about: "script time a frame and long tasks, in play on a slow phone",
  run: (inputs) =>
    withBrowser(async (browser) => {
      const rows: Row[] = [];
      for (const { name, player, run } of stagesFor(inputs)) {
        rows.push({ Game: name, ...frameFigures(await watchPlay(browser, player, run)) });
      }
      printTable(`Script time a frame over ${PLAY_MS / 1000} s of play, processor throttled ${SLOWDOWN}x`, rows);
    }),
};
