import { join } from "node:path";
import type { Page } from "@playwright/test";
import { startServing } from "../../e2e/support/server.ts";
import { DIST } from "../../scripts/build/output.ts";
import { MAX_SEATS, MIN_SEATS } from "../../src/core/match/match.ts";
import type { Contest } from "../../src/shell/play/room/contest.ts";
import { button, keepMoving } from "../arcade.ts";
import { contestName, contestsFor } from "../contests.ts";
import { createFinger } from "../finger.ts";
import { frameFigures } from "../frame-figures.ts";
import { SLOWDOWN, slowDown, withBrowser, withPhone } from "../phone.ts";
import type { Player } from "../player.ts";
import { players } from "../players.ts";
import { clearProbe, readProbe } from "../probe.ts";
import { printTable, type Row } from "../report.ts";
import { timeClick } from "../stopwatch.ts";
import type { Suite } from "../suite.ts";

const PLAY_MS = 10_000;

/** The opener's page also runs the bots, so no other page in a room has as much to do. */
async function playInRoom(page: Page, site: string, { choice }: Contest, seats: number): Promise<Row> {
  await page.goto(`${site}#/${choice.game}/together`);
  await slowDown(page);
  const openMs = await timeClick(button(page, "Online"), ".members li");
  const offered = await page.getByRole("combobox").locator("option:checked").innerText();
  await page.getByRole("combobox").selectOption(offered.replace(/\w+$/, choice.kind === "race" ? "Race" : "Versus"));
  for (let seat = 1; seat < seats; seat++) await button(page, "Hard: add a bot").tap();
  await page
    .locator(".members li")
    .nth(seats - 1)
    .waitFor();
  const startMs = await timeClick(button(page, "Start"), "[data-state=playing]");
  await page.locator(".countdown").first().waitFor({ state: "detached" });

  const player = players.get(choice.game) as Player;
  const finger = await createFinger(page, '[data-seat="0"] .field > canvas');
  // The room deals its own game, so a player that follows a twin taps blind.
  const move = await player.begin({ page, finger, run: player.early() });
  await clearProbe(page);
  await keepMoving(move, PLAY_MS);
  return { "Open, ms": openMs, "Start, ms": startMs, ...frameFigures(await readProbe(page)) };
}

export const suite: Suite = {
  about: "opening a room and playing in it on a slow phone, against one hard bot and against seven",
  async run(inputs) {
    const { url, stop } = await startServing([process.execPath, join(DIST, "cli.js")]);
    const rows: Row[] = [];
    await withBrowser(async (browser) => {
      for (const contest of contestsFor(inputs)) {
        for (const seats of [MIN_SEATS, MAX_SEATS]) {
          const figures = await withPhone(browser, (page) => playInRoom(page, url, contest, seats));
          rows.push({ Match: contestName(contest), Seats: seats, ...figures });
        }
      }
    }).finally(stop);
    printTable(`The opener's page over ${PLAY_MS / 1000} s of play, processor throttled ${SLOWDOWN}x`, rows);
  },
};
