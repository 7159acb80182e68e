import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "../../src/core/numbers.ts";
import { act, startPlay } from "../../src/core/play.ts";
import { colourCounts, groupPoints, type Move } from "../../src/games/drop/rules/board.ts";
import { readBoardFile } from "../../src/games/drop/rules/file/board-file.ts";
import { writeGameId } from "../../src/games/drop/rules/file/game-id.ts";
import { actionOf, rules } from "../../src/games/drop/rules/rules.ts";
import { PRESETS } from "../../src/games/drop/rules/tuning.ts";
import { runCli } from "../cli.ts";
import { randomDropId } from "../random-boards.ts";
import { atMost, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const SECONDS = [1, 10];
const RANDOM_BOARDS = 20;
const OVERRUN_LIMIT_S = 0.5;
const MEMORY_LIMIT_MB = 500;
/** Loaded before the command, to print its peak memory in kilobytes after its answer. */
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(process.resourceUsage().maxRSS));`;

interface Trial {
  score: number;
  cleared: boolean;
  overrunSeconds: number;
  megabytes: number;
}

/** By the game's rules, less the (n - 2)² that papers deduct for the n bubbles left of each colour. */
function rescore(id: string, moves: Move[]): number {
  const play = startPlay(rules, { seed: "", options: { id } });
  for (const move of moves) if (!act(play, actionOf(move))) throw new Error(`The solver played ${move}: illegal.`);
  const left = colourCounts(play.state.board).filter((count) => count > 0);
  return left.reduce((score, count) => score - groupPoints(count, 2), play.state.score);
}

function solveThroughCli(id: string, seconds: number): Trial {
  const { output, ms } = runCli(`solve drop - --seconds ${seconds} --json`, id, ["--import", REPORT_MEMORY]);
  const [answer, kilobytes] = output.split("\n");
  const overrunSeconds = ms / 1000 - seconds;
  const { moves, cleared } = JSON.parse(answer);
  return { score: rescore(id, moves), cleared, overrunSeconds, megabytes: Number(kilobytes) / 1024 };
}

function measure(title: string, ids: Map<string, string>): void {
  const runs = SECONDS.map((seconds) => [...ids.values()].map((id) => solveThroughCli(id, seconds)));
  const scores = [...ids.keys()].map((name, board) => ({
    Board: name,
    ...Object.fromEntries(SECONDS.map((seconds, run) => [`${seconds} s`, runs[run][board].score])),
  }));
  const totals = runs.map((trials, run): Row => {
    const overrun = Math.max(...trials.map((trial) => trial.overrunSeconds));
    const megabytes = Math.max(...trials.map((trial) => trial.megabytes));
    return {
      "Seconds a board": SECONDS[run],
      Total: trials.reduce((total, { score }) => total + score, 0),
      Cleared: `${trials.filter(({ cleared }) => cleared).length} of ${trials.length}`,
      "Worst overrun, s": `${overrun.toFixed(2)} (${atMost(overrun, OVERRUN_LIMIT_S)})`,
      "Most memory, MB": `${Math.round(megabytes)} (${atMost(megabytes, MEMORY_LIMIT_MB)})`,
    };
  });
  printTable(`${title}: scores`, scores);
  printTable(`${title}: totals`, totals);
}

function boardsIn(folder: string): Map<string, string> {
  const idOf = (name: string): string => writeGameId(readBoardFile(readFileSync(join(folder, name), "utf8")));
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return new Map(names.sort().map((name) => [name, idOf(name)]));
}

/** Each is named by its seed. */
function randomBoards(): Map<string, string> {
  const seeds = range(RANDOM_BOARDS).map((board) => `${SEED} ${board}`);
  return new Map(seeds.map((seed) => [seed, randomDropId(seed, PRESETS.standard)]));
}

export const suite: Suite = {
  about: "the Bubble Drop solver at 1 s and 10 s a board, on --boards and on random ones (4 minutes a set)",
  input: "boards",
  run({ boards }) {
    if (boards) measure("The given boards", boardsIn(boards));
    measure("Fresh random boards", randomBoards());
  },
};
