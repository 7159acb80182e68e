import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import type { Point } from "../../src/platform/drawing/geometry.ts";
import { DIST, ROOT } from "../build/output.ts";
import type { GoldenRun } from "../golden-runs.ts";
import { click, type Engine, hold, KEYS } from "./engine.ts";
import { startFirefox } from "./firefox.ts";
import { startWebKit } from "./webkit.ts";

const ARCADE_URL = pathToFileURL(join(DIST, "popcade.html")).href;
const GOLDEN_RUNS: GoldenRun[] = JSON.parse(readFileSync(join(ROOT, "src/games/fixtures/golden-runs.json"), "utf8"));
const ROUTES = new Set(GOLDEN_RUNS.map(({ game }) => game));
const PATIENCE = { timeout: 20_000 };

/** Between them, these keys score in every game: they aim and shoot, pick and pop, and fence off a corner. */
const KEY_ROUND = [KEYS.up, KEYS.down, KEYS.space, KEYS.left, KEYS.space, KEYS.up, KEYS.space, KEYS.right, KEYS.down];
const MAX_PRESSES = 300;

const NOTE_TROUBLE = `(window.trouble = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach((type) =>
  addEventListener(type, (event) => trouble.push(String(event.message ?? event.reason ?? event.violatedDirective)))))`;

const COUNT_COLOURS = `((canvas) => new Set(new Uint32Array(
  canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size
)(document.querySelector("[data-state] canvas"))`;

const EMPTY_DATABASE = `void (indexedDB.open("popcade").onsuccess = ({ target }) => {
  const transaction = target.result.transaction("pages", "readwrite");
  transaction.objectStore("pages").clear();
  transaction.oncomplete = () => (window.isEmpty = true);
})`;

const centreOfButton = (name: string): string => `((button) => {
  button?.scrollIntoView({ block: "center" });
  const box = button?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
})([...document.querySelectorAll("button")].find((button) => button.textContent.trim() === "${name}"))`;

async function numberIn(engine: Engine, selector: string): Promise<number> {
  const text = await engine.read<string | null>(`document.querySelector("${selector}")?.textContent`);
  return Number.parseInt(text?.replaceAll(",", "") ?? "", 10);
}

async function open(engine: Engine, hash: string): Promise<void> {
  await engine.open("about:blank");
  await engine.open(ARCADE_URL + hash);
  await engine.read(NOTE_TROUBLE);
}

async function playBriefly(engine: Engine, route: string): Promise<string> {
  await open(engine, `#/${route}?seed=engines`);
  await expect.poll(() => engine.read(centreOfButton("Play")), PATIENCE).toBeTruthy();
  await click(engine, await engine.read<Point>(centreOfButton("Play")));
  await expect.poll(() => engine.read(`!!document.querySelector("[data-state=playing]")`), PATIENCE).toBe(true);

  const score = (): Promise<number> => numberIn(engine, "[data-stat=score]");
  for (let press = 0; press < MAX_PRESSES && (await score()) === 0; press++) {
    await hold(engine, KEY_ROUND[press % KEY_ROUND.length], 100 + 100 * (press % 5));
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
  await expect.poll(() => engine.read(`!!document.querySelector(".results button")`), PATIENCE).toBe(true);
  expect(await engine.read("document.documentElement.dataset.scheme"), "the scheme").toBe("dark");
  await open(engine, "#/drop");
  await expect.poll(() => engine.read(centreOfButton("Continue")), PATIENCE).toBeTruthy();
  await click(engine, await engine.read<Point>(centreOfButton("Continue")));
  await expect.poll(() => numberIn(engine, "[data-stat=score]"), PATIENCE).toBe(4);
  return `${count} values, with records, replays, settings and a run to continue`;
}

async function forgetEverything(engine: Engine): Promise<void> {
  await open(engine, "#/");
  await expect.poll(() => engine.read(`!!document.querySelector("h1")`), PATIENCE).toBe(true);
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
  await engine.close();
}
