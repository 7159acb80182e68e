import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "../../scripts/build/output.ts";
import type { GoldenRun } from "../../scripts/golden-runs.ts";
import { type Engine, hold, KEYS } from "./engine.ts";
import { startFirefox } from "./firefox.ts";
import { playInRoom, playVersus } from "./matches.ts";
import { numberIn, open, PATIENCE, press, waitFor } from "./page.ts";
import { startWebKit } from "./webkit.ts";

const GOLDEN_RUNS: GoldenRun[] = JSON.parse(readFileSync(join(ROOT, "src/games/fixtures/golden-runs.json"), "utf8"));
const ROUTES = new Set(GOLDEN_RUNS.map(({ game }) => game));

/** Between them, these keys score in every game: they aim and shoot, pick and pop, and fence off a corner. */
const KEY_ROUND = [KEYS.up, KEYS.down, KEYS.space, KEYS.left, KEYS.space, KEYS.up, KEYS.space, KEYS.right, KEYS.down];
const MAX_PRESSES = 300;

const COUNT_COLOURS = `((canvas) => new Set(new Uint32Array(
  canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size
)(document.querySelector("[data-state] canvas"))`;

const EMPTY_DATABASE = `void (indexedDB.open("popcade").onsuccess = ({ target }) => {
  const transaction = target.result.transaction("pages", "readwrite");
  transaction.objectStore("pages").clear();
  transaction.oncomplete = () => (window.isEmpty = true);
})`;

async function playBriefly(engine: Engine, route: string): Promise<string> {
  await open(engine, `#/${route}?seed=engines`);
  await press(engine, "Play");
  await waitFor(engine, "[data-state=playing]");

  const score = (): Promise<number> => numberIn(engine, "[data-stat=score]");
  for (let count = 0; count < MAX_PRESSES && (await score()) === 0; count++) {
    await hold(engine, KEY_ROUND[count % KEY_ROUND.length], 100 + 100 * (count % 5));
  }
  expect(await score(), "the score").toBeGreaterThan(0);
  expect(await engine.read(COUNT_COLOURS), "colours on the canvas").toBeGreaterThan(3);
  return `scored ${await score()}`;
}

async function followAddress(engine: Engine): Promise<string> {
  const gameShown = (): Promise<string> => engine.read(`document.querySelector("main")?.dataset.game ?? "none"`);
  await open(engine, "#/blitz");
  await expect.poll(gameShown, PATIENCE).toBe("blitz");
  await engine.read(`location.hash = "#/drop"`);
  await expect.poll(gameShown, PATIENCE).toBe("drop");
  await engine.read("history.back()");
  await expect.poll(gameShown, PATIENCE).toBe("blitz");
  return "to another game and back";
}

async function replay(engine: Engine, { game, code, score }: GoldenRun): Promise<string> {
  await open(engine, `#/${game}?run=${code}`);
  await expect.poll(() => numberIn(engine, "[data-shared-score]"), PATIENCE).toBe(score);
  return `${score}, as in Node`;
}

/** With Popcade 1.0's data in `localStorage`, the next visit moves it, and the one after finds it in the database. */
async function moveReleasedData(engine: Engine): Promise<string> {
  const released = readFileSync(join(ROOT, "src/shell/data/fixtures/storage-1.json"), "utf8");
  const countLeft = `Object.keys(localStorage).filter((key) => key.startsWith("popcade/")).length`;
  const shown = (): Promise<string> => engine.read("document.body.textContent");
  await open(engine, "#/");
  await expect.poll(shown, PATIENCE).toContain("Bubble Drop");
  const count = await engine.read<number>(`(Object.assign(localStorage, ${released}), ${countLeft})`);
  expect(count, "released values").toBeGreaterThan(0);
  await open(engine, "#/");
  await expect.poll(() => engine.read(countLeft), PATIENCE).toBe(0);

  await open(engine, "#/balloons/records");
  await expect.poll(shown, PATIENCE).toContain("2,669");
  await waitFor(engine, ".results button");
  expect(await engine.read("document.documentElement.dataset.scheme"), "the scheme").toBe("dark");
  await open(engine, "#/drop");
  await press(engine, "Continue");
  await expect.poll(() => numberIn(engine, "[data-stat=score]"), PATIENCE).toBe(4);
  return `${count} values, with records, replays, settings and a run to continue`;
}

async function forgetEverything(engine: Engine): Promise<void> {
  await open(engine, "#/");
  await waitFor(engine, "h1");
  await engine.read(EMPTY_DATABASE);
  await expect.poll(() => engine.read("window.isEmpty"), PATIENCE).toBe(true);
}

async function check(engine: Engine, name: string, attempt: () => Promise<string>): Promise<void> {
  try {
    const outcome = await attempt();
    expect(await engine.read("trouble"), "errors in the page").toEqual([]);
    console.log(`  ok      ${name}: ${outcome}`);
  } catch (error) {
    console.log(`  FAILED  ${name}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
  const engine = await start();
  console.log(`${name} ${engine.version}`);
  await check(engine, "follow the address", () => followAddress(engine));
  await check(engine, "move released data", () => moveReleasedData(engine));
  await forgetEverything(engine);
  for (const route of ROUTES) await check(engine, `play ${route}`, () => playBriefly(engine, route));
  for (const run of GOLDEN_RUNS) await check(engine, `replay ${run.game}, ${run.mode}`, () => replay(engine, run));
  await check(engine, "play a match", () => playVersus(engine));
  await check(engine, "play in a room", () => playInRoom(engine));
  await engine.close();
}
