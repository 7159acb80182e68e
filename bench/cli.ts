import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { DIST } from "../scripts/build/output.ts";

export const CLI = join(DIST, "cli.js");

/** Runs `popcade` on standard input. The time includes starting Node. */
export function runCli(
  command: string,
  input: string,
  nodeOptions: string[] = [],
  cli = CLI,
): { output: string; ms: number } {
  const startMs = performance.now();
  const options = { input, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY } as const;
  const output = execFileSync(process.execPath, [...nodeOptions, cli, ...command.split(" ")], options);
  return { output, ms: performance.now() - startMs };
}
