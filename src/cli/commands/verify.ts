import type { Command } from "commander";
import { type MatchPlay, standingIn } from "../../core/match/match-play.ts";
import { scoreOf } from "../../core/match/round.ts";
import { type Verified, verifyCode } from "../../core/verify.ts";
import { ruleBooks, textOf } from "../../games/rule-books.ts";
import { endingText } from "../../platform/text/game-text.ts";
import { seatName } from "../../platform/text/seat-name.ts";
import { printable } from "../printable.ts";
import { RUN_ARGUMENT, readRunArgument } from "../run-argument.ts";
import { UsageError } from "../usage-error.ts";

interface Report {
  json: object;
  lines: string[];
}

const linesOf = (fields: object): string[] =>
  Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`));

function reportRun({ play, score, checked }: Verified): Report {
  const { rules, run, state } = play;
  if (!checked) {
    throw new UsageError(
      `This link holds no moves, so its score of ${score} cannot be checked. Ask for the run as a file.`,
    );
  }
  const { level, ending } = rules.status(state);
  const report = {
    game: run.game,
    score,
    level,
    finished: ending !== undefined,
    ending: ending && endingText(textOf(run.game), ending),
    seed: run.seed,
    actions: run.actions.length,
    ticks: rules.tick && run.ticks,
    help: run.help,
  };
  // The seed is a stranger's text, and is quoted so that it cannot pass for another field.
  const readable = { ...report, seed: JSON.stringify(run.seed), help: run.help.join(", ") || "none" };
  return { json: report, lines: linesOf(readable) };
}

/** The first run is reported as any other, so that a script can treat a daily's link as a run's. */
function reportSigned({ name, runs }: NonNullable<Verified["signed"]>): Report {
  const reports = runs.map(reportRun);
  return {
    json: { ...reports[0].json, name, runs: reports.map(({ json }) => json) },
    lines: [`name: ${JSON.stringify(name)}`, ...reports.flatMap(({ lines }) => ["", ...lines])],
  };
}

const reportRuns = (verified: Verified): Report =>
  verified.signed ? reportSigned(verified.signed) : reportRun(verified);

/** A seat's score is that of the last round. */
function reportMatch(play: MatchPlay): Report {
  const { setup, round, earlier } = play;
  const { wins, winner } = standingIn(play);
  const seats = round.runners.map((runner) => ({
    name: seatName(textOf(setup.game), setup.seats, runner.seat),
    score: scoreOf(runner),
    wins: wins[runner.seat],
    forfeit: runner.forfeit?.reason,
  }));
  const summary = {
    game: setup.game,
    mode: round.rules.mode,
    finished: winner !== undefined,
    rounds: earlier.length + 1,
  };
  const seatLines = seats.map(
    ({ name, ...rest }, seat) => `  ${seat}: ${JSON.stringify(name)}, ${linesOf(rest).join(", ")}`,
  );
  const verdict = linesOf({ winner: winner === null ? "draw" : winner });
  return {
    json: { ...summary, seed: setup.seed, seats, winner },
    lines: [...linesOf({ ...summary, seed: JSON.stringify(setup.seed) }), "seats:", ...seatLines, ...verdict],
  };
}

async function verify(source: string, options: { json?: boolean }): Promise<void> {
  const verified = await verifyCode(ruleBooks, await readRunArgument(source));
  const { json, lines } = "play" in verified ? reportRuns(verified) : reportMatch(verified);
  console.log(printable(options.json ? JSON.stringify(json) : lines.join("\n")));
}

export function register(program: Command): void {
  program
    .command("verify")
    .description("replay a shared run or match and print its score")
    .addArgument(RUN_ARGUMENT)
    .option("--json", "print the result as JSON")
    .action(verify);
}
