import type { Page } from "@playwright/test";
import { openWith } from "../e2e/support/page.ts";
import { button, waitForState } from "./arcade.ts";
import { createFinger } from "./finger.ts";
import type { Move } from "./player.ts";
import { shootByDragging } from "./shots.ts";

/** The ladder offers the opponent above the last one beaten. */
export async function playTheStrongest(page: Page): Promise<Move> {
  await openWith(page, "blitz?seed=bench", [["popcade/beaten/blitz/vesper", "[1,true]"]]);
  for (const name of ["Play together", "Against the computer"]) await button(page, name).tap();
  await page.getByRole("heading", { name: "Queen Inkwell" }).waitFor();
  await button(page, "Start").tap();
  await waitForState(page, "playing");
  await page.getByRole("timer").waitFor({ state: "detached" });
  return shootByDragging(await createFinger(page, '[data-seat="0"] .field > canvas'));
}
