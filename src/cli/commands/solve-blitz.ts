import { setImmediate } from "node:timers/promises";
import type { Command } from "commander";
import { act, startPlay } from "../../core/play.ts";
import { packRun } from "../../core/share-code.ts";
import { type Level, optionsFor, startOf } from "../../games/blitz/levels/level.ts";
import { parseLevels } from "../../games/blitz/levels/level-file.ts";
import { puzzleRules } from "../../games/blitz/rules/books.ts";
import { type Line, search } from "../../games/blitz/solver/solver.ts";
import { text } from "../../games/blitz/text/en.ts";
import { numberText } from "../../platform/text/language.ts";
import { readInputFile } from "../input-file.ts";
import { showProgress } from "../progress.ts";
import { secondsOption, solveCommand } from "../solve.ts";

/** A level that was not cleared has 0 shots, and a run that has not begun. */
interface Entry {
  level: number;
  cleared: boolean;
  shots: number;
  run: string;
}

/** A signal is heard only between tasks, so the search pauses this often. */
const SLICE_MS = 50;

async function bestLine(level: Level, seconds: number, stop: AbortSignal): Promise<Line | undefined> {
  const endMs = performance.now() + 1000 * seconds;
  let pausedMs = performance.now();
  let line: Line | undefined;
  for (line of search(startOf(level))) {
    const nowMs = performance.now();
    if (nowMs >= endMs || stop.aborted) break;
    if (nowMs < pausedMs + SLICE_MS) continue;
    pausedMs = nowMs;
    await setImmediate();
  }
  return line;
}

async function entryFor(level: Level, number: number, line: Line | undefined): Promise<Entry> {
  // What is reported comes from playing the line under the game's rules, not from the solver.
  const play = startPlay(puzzleRules, { options: optionsFor(level), seed: "", kind: "puzzle", help: ["solver"] });
  for (const action of line ?? []) act(play, action);
  const { outcome, shots } = play.state;
  return { level: number, cleared: outcome === "won", shots, run: await packRun(play.run) };
}

const describe = ({ level, cleared, shots, run }: Entry): string =>
  `Level ${level}: ${cleared ? `cleared in ${text.puzzle.shots({ count: shots })}  ${run}` : "no way to clear it was found"}`;

async function solveFile(file: string, { seconds, json }: { seconds: number; json?: boolean }): Promise<void> {
  const levels = parseLevels(await readInputFile(file));
  const entries: Entry[] = [];
  const stopping = new AbortController();
  process.on("SIGINT", () => {
    stopping.abort();
    process.exitCode = 130;
  });
  // Without --json, each level's own line shows how far it has got.
  const hideProgress = json ? showProgress(() => `Level ${entries.length + 1} of ${levels.length}`) : undefined;
  for (const [index, level] of levels.entries()) {
    if (stopping.signal.aborted) break;
    const entry = await entryFor(level, index + 1, await bestLine(level, seconds, stopping.signal));
    entries.push(entry);
    if (!json) console.log(describe(entry));
  }
  hideProgress?.();
  const cleared = numberText(entries.filter((entry) => entry.cleared).length);
  console.log(
    json
      ? JSON.stringify(entries, undefined, 2)
      : `Cleared ${cleared} of ${text.map.levels({ count: entries.length })}.`,
  );
}

export function register(program: Command): void {
  solveCommand(program, "blitz")
    .description("clear each level of a Bubble Blitz or Frozen Bubble set in few shots")
    .argument("<file>", "a level set, or - for standard input")
    .addOption(secondsOption("the most time to spend on each level", 1))
    .option("--json", "print an array with one entry for each level")
    .action(solveFile);
}
