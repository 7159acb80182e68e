import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { chromium, type Page } from "@playwright/test";
import { ROOT } from "../../scripts/build/output.ts";
import { chromiumOptions } from "../../scripts/chromium.ts";
import type { GoldenRun } from "../../scripts/golden-runs.ts";
import { modeOf } from "../../src/core/modes.ts";
import { range } from "../../src/core/numbers.ts";
import type { Result } from "../../src/core/result.ts";
import { unpackRun } from "../../src/core/share-code.ts";
import { MAX_LEVELS } from "../../src/games/blitz/levels/level-file.ts";
import { runToText } from "../../src/shell/data/stored-run.ts";
import { button, open } from "../arcade.ts";
import { addProbe } from "../probe.ts";
import { randomLevels, USUAL_LEVEL } from "../random-boards.ts";
import { atMost, median, printTable } from "../report.ts";
import { timeLoad } from "../stopwatch.ts";
import type { Suite } from "../suite.ts";

const RUN_COUNT = 20_000;
const SET_COUNT = 10;
const TEN_YEARS_MS = 3652 * 86_400_000;
const ROUNDS = 5;
const BUDGET_MS = 300;
const PATIENCE = { timeout: 300_000 };

type Shelves = Record<string, Record<string, unknown>>;

/** The golden runs, which are whole games by bots, over and over under new IDs. */
async function tenYearsOfPlay(): Promise<Shelves> {
  const golden: GoldenRun[] = JSON.parse(await readFile(join(ROOT, "src/games/fixtures/golden-runs.json"), "utf8"));
  const runs = await Promise.all(golden.map(async ({ code }) => (await unpackRun(code)).run));
  const shelves: Shelves = { result: {}, replay: {}, "blitz-sets": {} };
  for (const index of range(RUN_COUNT)) {
    const run = runs[index % runs.length];
    const id = `run${index}`.padEnd(13, "x");
    const at = Date.now() - Math.round((index * TEN_YEARS_MS) / RUN_COUNT);
    const contest = { game: run.game, mode: modeOf(run.options) as string, version: run.version, options: run.options };
    const figures = { score: (index * 7919) % 9000, level: 3, won: false, feats: { longestStreak: index % 9 } };
    const day = new Date(at).toISOString().slice(0, 10);
    const result: Result = { id, ...contest, kind: "ordinary", help: [], ...figures, at, day };
    shelves.result[id] = [2, result];
    shelves.replay[id] = [1, runToText({ ...run, id })];
  }
  for (const at of range(SET_COUNT)) {
    shelves["blitz-sets"][`set${at}`] = [
      2,
      { at, name: at + 1, levels: randomLevels(`${at}`, MAX_LEVELS, USUAL_LEVEL) },
    ];
  }
  return shelves;
}

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  const startMs = performance.now();
  await work();
  return (performance.now() - startMs) / 1000;
}

async function importFile(page: Page, path: string): Promise<void> {
  await open(page);
  await button(page, "Settings").click();
  await button(page, "Import backup").click();
  await page.setInputFiles("input[type=file]", path);
  await page.getByText("Added:").waitFor(PATIENCE);
}

async function exportFile(page: Page, path: string): Promise<void> {
  await open(page);
  await button(page, "Settings").click();
  const [download] = await Promise.all([
    page.waitForEvent("download", PATIENCE),
    button(page, "Export backup").click(),
  ]);
  await download.saveAs(path);
}

async function loadRow(page: Page, name: string, path: string, selector: string) {
  const times: number[] = [];
  while (times.length < ROUNDS) times.push(await timeLoad(page, path, selector));
  return { Screen: name, "Median ms": median(times), Target: atMost(median(times), BUDGET_MS) };
}

export const suite: Suite = {
  about: "importing, exporting and opening ten years of play, in a profile on disk",
  async run() {
    const folder = await mkdtemp(join(tmpdir(), "popcade-ten-years-"));
    const [given, exported] = [join(folder, "given.json"), join(folder, "exported.json")];
    const shelves = await tenYearsOfPlay();
    const backup = JSON.stringify({ format: "popcade-backup", version: 1, shelves });
    await writeFile(given, backup);
    const profile = await chromium.launchPersistentContext(join(folder, "profile"), chromiumOptions());
    try {
      const page = await profile.newPage();
      await addProbe(page);
      const importSeconds = await secondsFor(() => importFile(page, given));
      printTable(`With ${RUN_COUNT} runs and ${SET_COUNT} sets of ${MAX_LEVELS} levels, ${ROUNDS} loads`, [
        await loadRow(page, "Home", "", ".game-card .best"),
        await loadRow(page, "Records", "blitz/records", ".results"),
      ]);
      const exportSeconds = await secondsFor(() => exportFile(page, exported));
      const returned: Shelves = JSON.parse(await readFile(exported, "utf8")).shelves;
      for (const [name, items] of Object.entries(JSON.parse(backup).shelves)) {
        if (!isDeepStrictEqual(returned[name], items)) throw new Error(`The shelf "${name}" did not come back whole.`);
      }
      printTable("The backup, which came out as it went in", [
        { MB: backup.length / 1e6, "Import s": importSeconds, "Export s": exportSeconds },
      ]);
    } finally {
      await profile.close();
      await rm(folder, { recursive: true, force: true });
    }
  },
};
