import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { ARCADE_URL, keepMoving, playGame, waitForState } from "../arcade.ts";
import { type Cost, MEASURED_MS, measure, medianOf, summary, WARM_UP_MS } from "../cost.ts";
import { filmGame, playFloor } from "../floor.ts";
import { playPeer } from "../peer.ts";
import { processorLoad, withBrowser, withPhone } from "../phone.ts";
import { playersFor, stagesFor } from "../players.ts";
import { clearProbe, readProbe } from "../probe.ts";
import { atMost, printTable, type Row } from "../report.ts";
import type { Inputs, Suite } from "../suite.ts";

/** Warm-up and measurement each end with a whole move, so a film has to be longer than the two. */
const FILMED_MS = 9000;
/** Longer than any entrance, and than the wait before silent audio is suspended. */
const SETTLE_MS = 4000;
const STILL_MS = 2000;

async function comparePlay(browser: Browser, inputs: Inputs): Promise<Row[]> {
  const { peer } = inputs;
  const rows: Row[] = [];
  for (const { name, player, run } of stagesFor(inputs)) {
    const film = await withPhone(browser, (page) => filmGame(page, player, run, FILMED_MS));
    const [peers, ours, floors]: Cost[][] = [[], [], []];
    for (let round = 0; round < inputs.rounds; round++) {
      if (peer) peers.push(await measure(browser, (page) => playPeer(page, peer)));
      ours.push(await measure(browser, (page) => playGame(page, player, run)));
      floors.push(await measure(browser, (page) => playFloor(page, player, run, film)));
    }
    const row = { Game: name, "ms/s": summary(ours), "Floor ms/s": summary(floors) };
    const share = (costs: Cost[]): number => medianOf(costs, "load") / medianOf(peers, "load");
    const compare = (): Row => ({
      "Peer ms/s": summary(peers),
      Floor: share(floors),
      Ratio: share(ours),
      Target: atMost(share(ours), player.target),
    });
    rows.push(peer ? { ...row, ...compare() } : row);
  }
  return rows;
}

async function atRest(browser: Browser, page: Page, screen: string): Promise<Row> {
  await sleep(SETTLE_MS);
  await clearProbe(page);
  const load = await processorLoad(browser, () => sleep(STILL_MS));
  const frames = (await readProbe(page)).frameScriptMs.length;
  return { Screen: screen, Frames: frames, Target: atMost(frames, 0), "ms/s": load };
}

async function countIdleFrames(browser: Browser, page: Page, inputs: Inputs): Promise<Row[]> {
  await page.goto(ARCADE_URL);
  const rows = [await atRest(browser, page, "home")];
  for (const [route, player] of playersFor(inputs)) {
    await page.goto(`${ARCADE_URL}#/${route}`);
    rows.push(await atRest(browser, page, `${route}, menu`));
    const run = player.busiest();
    await keepMoving(await playGame(page, player, run), WARM_UP_MS);
    const turnBased = run.ticks === 0;
    if (turnBased) rows.push(await atRest(browser, page, `${route}, board still`));
    await page.keyboard.press("p");
    await waitForState(page, "paused");
    rows.push(await atRest(browser, page, `${route}, paused`));
  }
  return rows;
}

export const suite: Suite = {
  about: "processor time in play, against --peer and a bare canvas, and frames drawn at rest",
  input: "peer",
  run: (inputs) =>
    withBrowser(async (browser) => {
      const method = `median of ${inputs.rounds} interleaved runs of ${MEASURED_MS / 1000} s`;
      printTable(`Processor time in play, all browser processes summed, ${method}`, await comparePlay(browser, inputs));
      const idle = await withPhone(browser, (page) => countIdleFrames(browser, page, inputs));
      printTable(`At rest for ${STILL_MS / 1000} s`, idle);
    }),
};
