import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { compileForNode } from "./for-node.ts";
import type { Notices } from "./notices.ts";
import { ROOT, writeToDist } from "./output.ts";

const SOURCE = join(ROOT, "src/cli");

/** Builds `cli.js`, and beside it each `*.worker.ts` as a file of its own, so that a thread loads only its own code. */
export async function buildCli(): Promise<Notices> {
  const { code, notices } = await compileForNode(join(SOURCE, "main.ts"));
  await writeToDist("cli.js", `#!/usr/bin/env node\n${code}`, 0o755);
  const entries = (await readdir(SOURCE, { recursive: true })).filter((file) => file.endsWith(".worker.ts"));
  for (const entry of entries) {
    const worker = await compileForNode(join(SOURCE, entry));
    await writeToDist(`${basename(entry, ".ts")}.js`, worker.code);
    Object.assign(notices, worker.notices);
  }
  return notices;
}
