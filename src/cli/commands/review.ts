import type { Command } from "commander";
import type { Run } from "../../core/run.ts";
import { verifyCode } from "../../core/verify.ts";
import { verdictOn } from "../../games/drop/play/verdict.ts";
import { hasMove } from "../../games/drop/rules/board.ts";
import { hasUsualRules, openingOf } from "../../games/drop/rules/opening.ts";
import type { Options } from "../../games/drop/rules/options.ts";
import { moveOf, rules } from "../../games/drop/rules/rules.ts";
import { causeOf, costliest, costOf, lastClear } from "../../games/drop/solver/review/findings.ts";
import { searchSpots } from "../../games/drop/solver/review/search.ts";
import { bestMovesFrom, depthOf, moveTo, type Spot, startReview } from "../../games/drop/solver/review/spot.ts";
import { ruleBooks, textOf } from "../../games/rule-books.ts";
import { numberText } from "../../platform/text/language.ts";
import { startThreads } from "../drop-threads.ts";
import { showProgress } from "../progress.ts";
import { RUN_ARGUMENT, readRunArgument } from "../run-argument.ts";
import { secondsOption } from "../solve.ts";
import { UsageError } from "../usage-error.ts";

/** Kept back for ending the threads and printing. */
const CLOSING_MS = 50;

async function readRun(source: string): Promise<Run<Options>> {
  const verified = await verifyCode(ruleBooks, await readRunArgument(source));
  if (!("play" in verified)) throw new UsageError("This is a match. Only a Bubble Drop run can be reviewed.");
  const ours = verified.signed?.runs.filter(({ play }) => play.run.game === rules.game) ?? [];
  if (ours.length > 1) throw new UsageError(`This holds ${ours.length} Bubble Drop runs. Give a link to one of them.`);
  const { play, checked } = ours[0] ?? verified;
  const run = play.run as Run<Options>;
  if (run.game !== rules.game) {
    throw new UsageError(`This is a run of ${textOf(run.game).title()}. Only a Bubble Drop run can be reviewed.`);
  }
  if (!checked) throw new UsageError("This link holds no moves to review. Ask for the run as a file.");
  if (!hasUsualRules(run)) {
    throw new UsageError("This Sprint's twist has a rule that the solver does not know, so it cannot be reviewed.");
  }
  return run;
}

async function search(spots: readonly Spot[], seconds: number): Promise<void> {
  // The clock began with the process, so starting up counts too.
  const milliseconds = seconds * 1000 - performance.now() - CLOSING_MS;
  if (milliseconds <= 0) return;
  const { done, stop } = searchSpots(spots, startThreads(), { milliseconds });
  const hideProgress = showProgress(() => {
    const elapsed = (performance.now() / 1000).toFixed(1);
    return `${elapsed} of ${seconds} s, best known ${numberText(spots[0].best.score)}. Ctrl-C stops.`;
  });
  process.on("SIGINT", stop);
  await done.finally(hideProgress);
}

function jsonOf(spots: readonly Spot[]): object {
  const { path, board } = spots[spots.length - 1];
  return {
    score: path.score,
    finished: !hasMove(board),
    moves: path.moves,
    best: spots.map(({ best }) => best.score),
    proved: spots.map(({ optimal }) => optimal),
    lines: spots.map(bestMovesFrom),
    costliest: costliest(spots).map((spot) => ({
      move: depthOf(spot),
      cost: costOf(spot),
      cause: causeOf(spot)?.id,
    })),
    lastClear: lastClear(spots)?.path.moves.length ?? null,
  };
}

function clearLine(spots: readonly Spot[]): string {
  const spot = lastClear(spots);
  if (!spot) return spots[0].unclearable ? "The board cannot be cleared." : "No way to clear the board is known.";
  if (spot.path.cleared) return "The board was cleared.";
  return `A clear is last known before move ${depthOf(spot) + 1}.`;
}

function linesOf(spots: readonly Spot[]): string[] {
  const [{ best, optimal }] = spots;
  const { path, board } = spots[spots.length - 1];
  const score = `Score ${numberText(path.score)}${hasMove(board) ? " so far" : ""}.`;
  const mistakes = costliest(spots).map((spot) => {
    const [better] = bestMovesFrom(spot.before as Spot);
    return `Move ${depthOf(spot)} (${moveTo(spot)}; the solver plays ${better}): ${verdictOn(spot)}`;
  });
  return [
    `${score} ${optimal ? "Best possible" : "Best known"}: ${numberText(best.score)}.`,
    ...mistakes,
    clearLine(spots),
    `Best known before the first move and after each: ${spots.map((spot) => spot.best.score).join(" ")}`,
  ];
}

async function review(source: string, options: { seconds: number; json?: boolean }): Promise<void> {
  const run = await readRun(source);
  const spots = startReview(openingOf(run), run.actions.map(moveOf));
  await search(spots, options.seconds);
  console.log(options.json ? JSON.stringify(jsonOf(spots)) : linesOf(spots).join("\n"));
}

export function register(program: Command): void {
  program
    .command("review")
    .description("find where a Bubble Drop run lost its points")
    .addArgument(RUN_ARGUMENT)
    .addOption(secondsOption("how long to take in all", 10))
    .option("--json", "print the best known score and line at every move as JSON")
    .action(review);
}
