import type { Browser, Page } from "@playwright/test";
import { openWith } from "../../e2e/support/page.ts";
import { LADDER } from "../../src/games/blitz/bot/ladder.ts";
import { button, FIELD, isOver, keepMoving, waitForState } from "../arcade.ts";
import { type Cost, measure, medianOf, summary } from "../cost.ts";
import { createFinger } from "../finger.ts";
import { playPeer } from "../peer.ts";
import { SLOWDOWN, slowDown, withBrowser, withPhone } from "../phone.ts";
import type { Move } from "../player.ts";
import { clearProbe, readProbe } from "../probe.ts";
import { atMost, median, percentile, printTable, type Row } from "../report.ts";
import { shootByDragging } from "../shots.ts";
import type { Inputs, Suite } from "../suite.ts";

/** Of the peer page's processor time. */
const TARGET_SHARE = 0.6;
/** Long enough for a knockout and the start of another round. */
const THROTTLED_MS = 30_000;

/** Starts versus against the strongest opponent. Each move is one of the drags that the peer page gets. */
async function playStrongest(page: Page): Promise<Move> {
  const beaten = Object.keys(LADDER).map((id): [string, string] => [`popcade/beaten/blitz/${id}`, "[1,true]"]);
  await openWith(page, "blitz/computer?seed=bench", beaten);
  await page.locator(".ladder label:last-child :checked").waitFor();
  await button(page, "Start").tap();
  await waitForState(page, "playing");
  await page.getByRole("timer").waitFor({ state: "detached" });
  const shoot = shootByDragging(await createFinger(page, FIELD));
  return async () => {
    if (await isOver(page)) await button(page, "Rematch").tap();
    await shoot();
  };
}

async function compareWithPeer(browser: Browser, { peer, rounds }: Inputs): Promise<Row> {
  const [peers, ours]: Cost[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    if (peer) peers.push(await measure(browser, (page) => playPeer(page, peer)));
    ours.push(await measure(browser, playStrongest));
  }
  const row = { "Two boards ms/s": summary(ours) };
  if (!peer) return row;
  const share = medianOf(ours, "load") / medianOf(peers, "load");
  return { ...row, "Peer ms/s": summary(peers), Ratio: share, Target: atMost(share, TARGET_SHARE) };
}

async function watchThrottled(page: Page): Promise<Row> {
  const move = await playStrongest(page);
  await slowDown(page);
  await clearProbe(page);
  await keepMoving(move, THROTTLED_MS);
  const { frameScriptMs, longTasksMs } = await readProbe(page);
  return {
    Frames: frameScriptMs.length,
    "Median ms": median(frameScriptMs),
    "99% ms": percentile(frameScriptMs, 0.99),
    "Worst ms": Math.max(...frameScriptMs),
    "Tasks over 50 ms": longTasksMs.map(Math.round).join(", ") || "none",
    Target: atMost(longTasksMs.length, 0),
  };
}

export const suite: Suite = {
  about: "versus against the strongest opponent: processor time against --peer, and long tasks on a slow phone",
  input: "peer",
  run: (inputs) =>
    withBrowser(async (browser) => {
      const method = `all browser processes summed, median of ${inputs.rounds} interleaved runs`;
      printTable(`Processor time in versus, ${method}`, [await compareWithPeer(browser, inputs)]);
      printTable(`Script time a frame over ${THROTTLED_MS / 1000} s of versus, processor throttled ${SLOWDOWN}x`, [
        await withPhone(browser, watchThrottled),
      ]);
    }),
};
