import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { ROOT } from "../../scripts/build/output.ts";
import { startServing } from "../support/server.ts";

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

// Outside the project, or npm and Node would find its package.json and node_modules.
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "popcade-install-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

async function expectToServe(command, folder) {
  const serving = await startServing(command, {}, folder);
  try {
    expect(await (await fetch(serving.url)).text()).toContain("<title>Popcade</title>");
  } finally {
    await serving.stop();
  }
}

async function expectToInstall(source, folder) {
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--allow-git=root", source);
  expect(readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["popcade"]);
  const installed = join(folder, "node_modules/popcade");
  expect(readdirSync(installed).sort()).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
  expect(readFileSync(join(installed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8")).toContain("SIL OPEN FONT LICENSE");

  await expectToServe(["npx", "--no", "popcade"], folder);
  writeFileSync(join(folder, "board.txt"), "abba\nabba\n");
  const solved = run(folder, "npx", "--no", "popcade", "solve", "drop", "board.txt", "--seconds", "0.5", "--json");
  expect(JSON.parse(solved)).toMatchObject({ cleared: true });
}

test("the file from npm pack installs, serves and solves", async ({ folder }) => {
  run(ROOT, "npm", "pack", "--pack-destination", folder);
  await expectToInstall(join(folder, readdirSync(folder)[0]), folder);
});

test("the last commit installs from a git address, serves and solves", async ({ folder }) => {
  await expectToInstall(`git+${pathToFileURL(join(ROOT, ".git"))}`, folder);
});

test("npm start serves a fresh clone, and changes no tracked file", async ({ folder }) => {
  run(folder, "git", "clone", ROOT, ".");
  await expectToServe(["npm", "start"], folder);
  expect(run(folder, "git", "status", "--porcelain")).toBe("");
});

test("a clone made with Windows' line-end setting holds the same bytes", ({ folder }) => {
  run(folder, "git", "-c", "core.autocrlf=true", "clone", ROOT, ".");
  expect(run(folder, "git", "ls-files", "--eol")).not.toContain("w/crlf");
});
