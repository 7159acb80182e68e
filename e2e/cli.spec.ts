import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { expect, test } from "@playwright/test";
import { newRun } from "../src/core/run.ts";
import { packRun } from "../src/core/share-code.ts";
import { arcadeRules } from "../src/games/blitz/rules/books.ts";
import { MAX_FILE_BYTES } from "../src/platform/files.ts";
import { startServing } from "./support/server.ts";

const POPCADE = [process.execPath, "dist/cli.js"];

function popcade(args, env = {}, input = "") {
  const options = { encoding: "utf8", env: { ...process.env, ...env }, input, timeout: 60_000 };
  return spawnSync(POPCADE[0], [POPCADE[1], ...args], options);
}

function expectRefusal({ status, stdout, stderr }, cause) {
  expect(stderr).toMatch(/^popcade: [^\n]+\n$/);
  expect(stderr).toContain(cause);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
}

/** Unlike `fetch`, this sends the path as it is written. */
const statusOf = (url, path) =>
  new Promise((resolve, reject) => {
    get(url, { path }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });

test("--help lists every command, and --version is the package's", () => {
  const help = popcade(["--help"]);
  expect(help.status).toBe(0);
  for (const word of ["--port", "--host", "solve", "verify"]) expect(help.stdout).toContain(word);
  expect(popcade(["--version"]).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
});

for (const [args, cause] of [
  [["slove"], 'no command called "slove"'],
  [["--prot", "80"], "unknown option '--prot'"],
  [["--port", "eighty"], '--port takes a number from 0 to 65535, not "eighty"'],
  [["--port", "65536"], "--port takes a number"],
  [["--host", ""], "--host takes an address"],
  [["solve"], '"solve drop FILE"'],
  [["solve", "chess", "board.txt"], 'no solver called "chess"'],
  [["solve", "drop"], "missing required argument"],
  [["solve", "drop", "a.txt", "b.txt"], "too many arguments"],
  [["solve", "drop", "README.md", "--seconds", "-1"], "Give a number from 0 to 86,400"],
  [["solve", "drop", "missing.txt"], "Cannot read missing.txt: there is no such file"],
  [["solve", "drop", "src"], "Cannot read src: it is a folder"],
]) {
  test(`popcade ${args.join(" ")} is refused in one line`, () => expectRefusal(popcade(args), cause));
}

test("a bad PORT is refused", () => expectRefusal(popcade([], { PORT: "web" }), "PORT takes a number"));

test("a file past the size limit is refused", () => {
  const path = test.info().outputPath("huge.txt");
  writeFileSync(path, Buffer.alloc(MAX_FILE_BYTES + 1, "a"));
  expectRefusal(popcade(["solve", "drop", path]), "too large");
});

test("- reads standard input", () => {
  const { stdout } = popcade(["solve", "drop", "-", "--seconds", "0.1", "--json"], {}, "aab\naab\n");
  expect(JSON.parse(stdout)).toMatchObject({ cleared: true });
});

test("UTF-16 is read as UTF-8 is, and an older encoding is refused", () => {
  const solve = (bytes) => popcade(["solve", "drop", "-", "--seconds", "0.1", "--json"], {}, bytes);
  const littleEndian = Buffer.from("\ufeffaab\r\naab\r\n", "utf16le");
  for (const bytes of [littleEndian, Buffer.from(littleEndian).swap16()]) {
    expect(JSON.parse(solve(bytes).stdout)).toMatchObject({ cleared: true });
  }
  expectRefusal(solve(Buffer.from("# Café\naab\naab\n", "latin1")), "Save it as UTF-8");
});

const inShell = (script, input) => spawnSync("sh", ["-c", script, ...POPCADE], { encoding: "utf8", input });
const codeWithSeed = (seed) => packRun(newRun(arcadeRules, { seed, options: { mode: "arcade" } }));

test("a reader that stops early ends it quietly", () => {
  test.skip(process.platform === "win32", "It needs a POSIX shell.");
  const levels = "00------\n\n".repeat(2000);
  const { stdout, stderr } = inShell('"$0" "$1" solve blitz - | head -1', levels);
  expect([stdout.slice(0, 8), stderr]).toEqual(["Level 1:", ""]);
});

test("verify works in 2 GB of address space", async () => {
  test.skip(process.platform !== "linux", "Only Linux holds this limit.");
  const { stdout, stderr } = inShell('ulimit -v 2000000; "$0" "$1" verify - --json', await codeWithSeed("s"));
  expect([stderr, JSON.parse(stdout).game]).toEqual(["", "blitz"]);
});

test("no control code in a seed or a name reaches the terminal", async () => {
  const seed = "a\u001b[2J\u009b2J\u007f\u202eb";
  const code = await codeWithSeed(seed);
  const asJson = popcade(["verify", code, "--json"]).stdout;
  const printed = [asJson, popcade(["verify", code]).stdout, popcade(["verify", seed]).stderr];
  for (const text of printed) expect(text).toMatch(/^[ -~\n]*\\u009b[ -~\n]*$/);
  expect(JSON.parse(asJson).seed).toBe(seed);
});

test.describe("serving", () => {
  let serving: Awaited<ReturnType<typeof startServing>>;
  test.beforeEach(async () => {
    serving = await startServing(POPCADE);
  });
  test.afterEach(() => serving.stop());

  test("serves the site on loopback, under its policy", async () => {
    expect(serving.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const response = await fetch(`${serving.url}?from=chat`);
    expect(await response.text()).toBe(readFileSync("dist/live/site/index.html", "utf8"));
    expect(response.headers.get("content-type")).toBe("text/html; charset=utf-8");
    expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'sha256-/);
  });

  test("serves nothing but the site", async () => {
    const outside = ["/../cli.js", "/%2e%2e/cli.js", "/..%2fcli.js", "/../../package.json", "/%", "//"];
    for (const path of [...outside, "/_headers", "/wrangler.json", "/.assetsignore"]) {
      expect(await statusOf(serving.url, path), path).toBe(404);
    }
    expect((await fetch(serving.url, { method: "POST" })).status).toBe(405);
    expect(await statusOf(serving.url, "/sw.js")).toBe(200);
  });

  test("explains a port that is taken, whether named by PORT or by --port, which wins", () => {
    const { port } = new URL(serving.url);
    expectRefusal(popcade([], { PORT: port }), `Port ${port} is already in use`);
    expectRefusal(popcade(["--port", port], { PORT: "0" }), `Port ${port} is already in use`);
  });
});
