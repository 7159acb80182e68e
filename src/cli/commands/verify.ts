import { existsSync } from "node:fs";
import type { Command } from "commander";
import { mentionsCode } from "../../core/code-text.ts";
import { verifyRun } from "../../core/verify.ts";
import { ruleBooks, textOf } from "../../games/rule-books.ts";
import { endingText } from "../../platform/text/game-text.ts";
import { readInputFile } from "../input-file.ts";
import { printable } from "../printable.ts";
import { UsageError } from "../usage-error.ts";

const isInline = (source: string): boolean => !existsSync(source) && (mentionsCode(source) || source.includes("://"));

async function verify(source: string, { json }: { json?: boolean }): Promise<void> {
  const { play, score, checked } = await verifyRun(ruleBooks, isInline(source) ? source : await readInputFile(source));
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
  const lines = Object.entries(readable).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`));
  console.log(printable(json ? JSON.stringify(report) : lines.join("\n")));
}

export function register(program: Command): void {
  program
    .command("verify")
    .description("replay a shared run and print its score")
    .argument("<run>", "a link, a code, or a file that holds either (- for standard input)")
    .option("--json", "print the result as JSON")
    .action(verify);
}
