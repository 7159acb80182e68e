import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { randomBelow, randomStream } from "../src/core/random.ts";
import { button, expect, expectState, stat, test } from "./support/arcade.ts";

const COPIED = ["src", "scripts", "index.html", "package.json", "tsconfig.json", "biome.json", ".gitignore", "LICENSE"];
const KEYS = ["ArrowLeft", "ArrowRight"];

/** Each code block of the guide, with the path that opens the paragraph before it. */
const filesInGuide = () => [
  ...readFileSync("docs/adding-a-game.md", "utf8").matchAll(/^`(src\/games\/sides\/\S+)`.*?^```ts\n(.*?)^```/gms),
];

function followGuide(project) {
  for (const path of COPIED) cpSync(path, join(project, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(project, "node_modules"), "junction");
  for (const [, path, source] of filesInGuide()) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), source);
  }
  const list = join(project, "src/games/listings.ts");
  writeFileSync(list, readFileSync(list, "utf8").replace(/(const ROUTES = \[.*)\]/, '$1, "sides"]'));
}

let project = "";
test.beforeEach(() => {
  project = mkdtempSync(join(tmpdir(), "popcade-guide-"));
});
test.afterEach(() => rmSync(project, { recursive: true }));

test("the guide's example passes the checks, builds and plays", async ({ page }) => {
  followGuide(project);
  for (const command of ["npx tsc", "npx biome check --error-on-warnings src/games/sides", "npm run build -- page"]) {
    const { status, stdout, stderr } = spawnSync(command, { cwd: project, shell: true, encoding: "utf8" });
    expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  }

  await page.goto(`${pathToFileURL(join(project, "dist/popcade.html"))}#/sides?seed=guide`);
  await expect(page.locator("h1")).toHaveText("Sides");
  await button(page, "Play").click();
  await expectState(page, "playing");
  const sides = randomStream("guide", "sides");
  for (let hit = 0; hit < 3; hit++) await page.keyboard.press(KEYS[randomBelow(sides, 2)]);
  await expect(stat(page, "score")).toHaveText("3");
  await expect(page.getByText("3 hits.")).toBeAttached();
  await page.keyboard.press(KEYS[1 - randomBelow(sides, 2)]);
  await expectState(page, "over");
  await expect(page.getByText("Wrong side.", { exact: true })).toBeVisible();
});
