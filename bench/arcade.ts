import type { Page } from "@playwright/test";
import { button, FIELD, openWith, storedSave } from "../e2e/support/page.ts";
import { TICKS_PER_SECOND } from "../src/core/rules.ts";
import { type Run, unplayed } from "../src/core/run.ts";
import { createFinger } from "./finger.ts";
import type { Move, Player } from "./player.ts";
import { stepFrames } from "./probe.ts";

export { ARCADE_URL, button, FIELD, open } from "../e2e/support/page.ts";

export const waitForState = (page: Page, state: string): Promise<void> =>
  page.locator(`[data-state=${state}]`).waitFor({ state: "attached" });

export const isOver = (page: Page): Promise<boolean> =>
  page.evaluate(() => document.querySelector("[data-state=over]") !== null);

/** Opens a game's menu with this run waiting. The address fixes the seed, so that Play again deals the same game. */
export const openWithSave = (page: Page, run: Run): Promise<void> =>
  openWith(page, `${run.game}?seed=${encodeURIComponent(run.seed)}`, [storedSave(run)]);

async function pressContinue(page: Page): Promise<void> {
  await button(page, "Continue").tap();
  await waitForState(page, "playing");
  await page.getByRole("timer").waitFor({ state: "detached" });
}

export async function continueRun(page: Page, run: Run): Promise<void> {
  await openWithSave(page, run);
  await pressContinue(page);
}

/** Carries on from a run with frames that come only from `stepFrames`, and lets the first two seconds pass. */
export async function continueFrameByFrame(page: Page, run: Run): Promise<void> {
  await openWithSave(page, run);
  await stepFrames(page, 0);
  await pressContinue(page);
  await stepFrames(page, 2 * TICKS_PER_SECOND);
}

/** Carries on from a run. Each move is the player's next, after a restart if the game is over. */
export async function playGame(page: Page, player: Player, run: Run): Promise<Move> {
  await continueRun(page, run);
  const finger = await createFinger(page, FIELD);
  let move = await player.begin({ page, finger, run });
  return async () => {
    if (await isOver(page)) {
      await button(page, "Play again").tap();
      move = await player.begin({ page, finger, run: unplayed(run) });
    }
    await move();
  };
}

/** Ends with a whole move, so it can take a little longer. */
export async function keepMoving(move: Move, milliseconds: number): Promise<void> {
  const endMs = performance.now() + milliseconds;
  while (performance.now() < endMs) await move();
}
