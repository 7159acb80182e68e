import type { Browser, Page } from "@playwright/test";
import { keepMoving } from "../arcade.ts";
import { type Cost, measure, medianOf, summary } from "../cost.ts";
import { frameFigures } from "../frame-figures.ts";
import { playPeer } from "../peer.ts";
import { SLOWDOWN, slowDown, withBrowser, withPhone } from "../phone.ts";
import { clearProbe, readProbe } from "../probe.ts";
import { atMost, printTable, type Row } from "../report.ts";
import type { Inputs, Suite } from "../suite.ts";
import { playTheStrongest } from "../versus.ts";

const PEER_SHARE = 0.6;
/** Long enough for rows to land, and for the finger, which shoots anywhere, to be knocked out. */
const PLAY_MS = 30_000;

async function compareCost(browser: Browser, { peer, rounds }: Inputs): Promise<Row> {
  const [peers, ours]: Cost[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    if (peer) peers.push(await measure(browser, (page) => playPeer(page, peer)));
    ours.push(await measure(browser, playTheStrongest));
  }
  const row = { "ms/s": summary(ours) };
  if (!peer) return row;
  const ratio = medianOf(ours, "load") / medianOf(peers, "load");
  return { ...row, "Peer ms/s": summary(peers), Ratio: ratio, Target: atMost(ratio, PEER_SHARE) };
}

async function watchFrames(page: Page): Promise<Row> {
  const move = await playTheStrongest(page);
  await slowDown(page);
  await clearProbe(page);
  await keepMoving(move, PLAY_MS);
  return frameFigures(await readProbe(page));
}

export const suite: Suite = {
  about: "two Bubble Blitz boards in play on a phone: processor time against --peer, and long tasks",
  input: "peer",
  run: (inputs) =>
    withBrowser(async (browser) => {
      printTable(`Processor time in versus, median of ${inputs.rounds} runs`, [await compareCost(browser, inputs)]);
      printTable(`Script time a frame in versus, throttled ${SLOWDOWN}x`, [await withPhone(browser, watchFrames)]);
    }),
};
