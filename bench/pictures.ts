// Takes the README's pictures from the built page, while the benchmark's players play it.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { PHONE } from "../e2e/support/page.ts";
import { BACKDROP } from "../scripts/build/artwork.ts";
import { ROOT } from "../scripts/build/output.ts";
import { tick } from "../src/core/play.ts";
import { replay } from "../src/core/replay.ts";
import type { Run } from "../src/core/run.ts";
import { rules as balloonRules } from "../src/games/balloons/rules/rules.ts";
import type { Options } from "../src/games/balloons/rules/state.ts";
import { ARCADE_URL, keepMoving, playGame } from "./arcade.ts";
import { withBrowser, withPhone } from "./phone.ts";
import type { Player } from "./player.ts";
import { players } from "./players.ts";
import { stepFrames } from "./probe.ts";
import { playTheStrongest } from "./versus.ts";

interface Sitting {
  run(player: Player): Run;
  playMs: number;
}

const FOLDER = join(ROOT, "docs/pictures");
/** From left to right: the run that each picture starts from, and how long it is played first. */
const SITTINGS: Readonly<Record<string, Sitting>> = {
  blitz: { run: (player) => player.busiest(), playMs: 1550 },
  balloons: { run: (player) => withFullSky(player.busiest()), playMs: 500 },
  drop: { run: (player) => player.early(), playMs: 4200 },
  fenceline: { run: (player) => player.busiest(), playMs: 3000 },
};
const FULL_SKY = 7;
const GAP = 24;
const ENTRANCE_MS = 1500;
const VERSUS_MS = 6000;

/** A good player keeps the sky nearly empty, so this one looks away for a while. */
function withFullSky(run: Run): Run {
  const play = replay(balloonRules, run as Run<Options>);
  while (play.state.balloons.length < FULL_SKY && tick(play));
  return play.run;
}

async function save(page: Page, name: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 80 });
  await writeFile(join(FOLDER, `${name}.webp`), data, "base64");
}

async function catchInPlay(page: Page, route: string, { run, playMs }: Sitting): Promise<Buffer> {
  const player = players.get(route);
  if (!player) throw new Error(`bench/players has no player for ${route}.`);
  const playing = keepMoving(await playGame(page, player, run(player)), playMs);
  await sleep(playMs);
  await stepFrames(page, 0);
  const picture = await page.screenshot();
  await playing;
  return picture;
}

async function saveSideBySide(browser: Browser, pictures: Buffer[]): Promise<void> {
  const { width, height } = PHONE.viewport;
  const viewport = { width: pictures.length * (width + GAP) + GAP, height: height + 2 * GAP };
  const page = await browser.newPage({ viewport });
  const phones = pictures.map((png) => `<img width="${width}" src="data:image/png;base64,${png.toString("base64")}">`);
  await page.setContent(`<style>
    body { display: flex; gap: ${GAP}px; margin: ${GAP}px; background: ${BACKDROP} }
    img { border-radius: ${GAP}px }
  </style>${phones.join("")}`);
  await save(page, "games");
}

async function saveHome(browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(ARCADE_URL);
  await sleep(ENTRANCE_MS);
  await save(page, "home");
}

async function saveVersus(browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, hasTouch: true });
  await keepMoving(await playTheStrongest(page), VERSUS_MS);
  await save(page, "versus");
}

await mkdir(FOLDER, { recursive: true });
await withBrowser(async (browser) => {
  const pictures: Buffer[] = [];
  for (const [route, sitting] of Object.entries(SITTINGS)) {
    pictures.push(await withPhone(browser, (page) => catchInPlay(page, route, sitting)));
  }
  await saveSideBySide(browser, pictures);
  await saveHome(browser);
  await saveVersus(browser);
});
