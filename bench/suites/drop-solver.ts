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
import type { Inputs, Suite } from "../suite.ts";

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

function solveThroughCli(id: string, seconds: number, cli?: string): Trial {
  const { output, ms } = runCli(`solve drop - --seconds ${seconds} --json`, id, ["--import", REPORT_MEMORY], cli);
  const [answer, kilobytes] = output.split("\n");
  const overrunSeconds = ms / 1000 - seconds;
  const { moves, cleared } = JSON.parse(answer);
  return { score: rescore(id, moves), cleared, overrunSeconds, megabytes: Number(kilobytes) / 1024 };
}

const totalOf = (trials: Trial[]): number => trials.reduce((total, { score }) => total + score, 0);

/** A rival solves each board right after this build, so that both meet the same machine. */
function rowFor(ids: string[], seconds: number, rival: string | undefined): Row {
  const trials: Trial[] = [];
  const rivals: Trial[] = [];
  for (const id of ids) {
    trials.push(solveThroughCli(id, seconds));
    if (rival) rivals.push(solveThroughCli(id, seconds, rival));
  }
  const overrun = Math.max(...trials.map((trial) => trial.overrunSeconds));
  const megabytes = Math.max(...trials.map((trial) => trial.megabytes));
  const gain = 100 * (totalOf(trials) / totalOf(rivals) - 1);
  return {
    "Seconds a board": seconds,
    Total: totalOf(trials),
    ...(rival && { "The rival's": totalOf(rivals), "Gain, %": gain.toFixed(1) }),
    Cleared: `${trials.filter(({ cleared }) => cleared).length} of ${trials.length}`,
    "Worst overrun, s": `${overrun.toFixed(2)} (${atMost(overrun, OVERRUN_LIMIT_S)})`,
    "Most memory, MB": `${Math.round(megabytes)} (${atMost(megabytes, MEMORY_LIMIT_MB)})`,
  };
}

function measure(title: string, ids: string[], { seconds, rival }: Inputs): void {
  printTable(
    title,
    seconds.map((each) => rowFor(ids, each, rival)),
  );
}

function boardsIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !name.startsWith("."));
  return names.map((name) => writeGameId(readBoardFile(readFileSync(join(folder, name), "utf8"))));
}

export const suite: Suite = {
  about: "the Bubble Drop solver's scores, on --boards or else on random ones (4 minutes a set)",
  input: "boards",
  run(inputs) {
    if (inputs.boards) return measure("The given boards", boardsIn(inputs.boards), inputs);
    for (const size of [PRESETS.standard, PRESETS.normal]) {
      const ids = range(inputs.count).map((board) => randomDropId(`${SEED} ${board}`, size));
      measure(`Fresh random boards of ${size.width}x${size.height}`, ids, inputs);
    }
  },
};
