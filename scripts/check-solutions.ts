// Scores known SameGame lines through the built command, and fails unless each gets its recorded score.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { program } from "commander";
import * as v from "valibot";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

const solutionsSchema = v.pipe(
  v.array(v.object({ board: v.string(), score: v.number(), moves: v.string() })),
  v.nonEmpty(),
);

function checkSolutions(file: string): void {
  const solutions = v.parse(solutionsSchema, JSON.parse(readFileSync(file, "utf8")));
  let right = 0;
  for (const [index, { board, score, moves }] of solutions.entries()) {
    const boardFile = join(dirname(file), "boards", board);
    const command = ["solve", "drop", boardFile, "--seconds", "0", "--moves", moves, "--json"];
    const result = JSON.parse(execFileSync(process.execPath, [CLI, ...command], { encoding: "utf8" }));
    if (result.score === score) right++;
    else console.error(`Line ${index + 1}, on ${board}, scores ${result.score} and should score ${score}.`);
  }
  console.log(`${right} of ${solutions.length} known lines get their exact scores.`);
  if (right < solutions.length) process.exitCode = 1;
}

program.argument("<file>", "a solutions.json, with a boards folder beside it").action(checkSolutions).parse();
