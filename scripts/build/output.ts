import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type InlineConfig, mergeConfig, type Rolldown } from "vite";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

/** Vite would turn them into variables, which costs the solvers a fifth of their speed. */
export const KEEP_CONSTANTS = { topLevelVar: false };

export type Output = Rolldown.RolldownOutput["output"];

/** Runs Vite in memory. */
export async function compile(config: InlineConfig): Promise<Output> {
  const defaults: InlineConfig = { root: ROOT, configFile: false, logLevel: "warn", build: { write: false } };
  const [{ output }] = [await build(mergeConfig(defaults, config))].flat() as Rolldown.RolldownOutput[];
  return output;
}

export async function compileScript(input: string, define: Record<string, string> = {}): Promise<string> {
  const [{ code }] = await compile({ define, build: { rolldownOptions: { input, output: { format: "iife" } } } });
  return code;
}

export function textOf(output: Output, name: string): string {
  const file = output.find(({ fileName }) => fileName === name);
  if (!file) throw new Error(`The build made no ${name}.`);
  return file.type === "chunk" ? file.code : String(file.source);
}

export async function writeToDist(name: string, content: string | Uint8Array, mode?: number): Promise<void> {
  const path = join(DIST, name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content, { mode });
}
