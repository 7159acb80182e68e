import type { Command } from "commander";
import { quoted } from "../../core/input-error.ts";
import { type Board, hasMove, type Move, type Scoring } from "../../games/drop/rules/board.ts";
import { readBoardFile } from "../../games/drop/rules/file/board-file.ts";
import { bubblesLeft } from "../../games/drop/rules/position.ts";
import { playMoves } from "../../games/drop/solver/line.ts";
import { type Solution, solve } from "../../games/drop/solver/solve.ts";
import { noteText } from "../../games/drop/text/notes.ts";
import { numberText } from "../../platform/text/language.ts";
import { startThreads } from "../drop-threads.ts";
import { readInputFile } from "../input-file.ts";
import { showProgress } from "../progress.ts";
import { secondsOption, solveCommand } from "../solve.ts";
import { UsageError } from "../usage-error.ts";

interface Options {
  seconds: number;
  moves?: string;
  json?: boolean;
}

const counted = (count: number, noun: string): string => `${numberText(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Also takes the `moves` of `--json` as they are printed, brackets and all. */
function readMoves(text: string): Move[] {
  const words =
    text
      .replace(/\s*,\s*/g, ",")
      .replace(/[\])],?|[[(;]/g, " ")
      .match(/\S+/g) ?? [];
  return words.map((word, index) => {
    const match = /^(\d+),(\d+),?$/.exec(word);
    if (!match) throw new UsageError(`Move ${index + 1} (${quoted(word)}) is not x,y with whole numbers, such as 3,0.`);
    return [Number(match[1]), Number(match[2])];
  });
}

async function search(board: Board, scoring: Scoring, seconds: number, scoreBefore: number): Promise<Solution> {
  const startMs = performance.now();
  let score = scoreBefore;
  const { done, stop } = solve({ board, scoring, goal: "score" }, startThreads(), {
    milliseconds: seconds * 1000,
    onLine(line) {
      score = scoreBefore + line.score;
    },
  });
  const hideProgress = showProgress(() => {
    const elapsed = ((performance.now() - startMs) / 1000).toFixed(1);
    return `${elapsed} of ${seconds} s, best ${numberText(score)}. Ctrl-C stops.`;
  });
  // Not `once`: npx passes on the terminal's Ctrl-C, so it can arrive twice.
  process.on("SIGINT", stop);
  return done.finally(hideProgress);
}

async function solveDrop(file: string, options: Options): Promise<void> {
  const given = readMoves(options.moves ?? "");
  const { board, scoring, notes } = readBoardFile(await readInputFile(file));
  const opening = playMoves(board, scoring, given);
  for (const note of notes) console.error(noteText(note));

  const searching = options.seconds > 0 && hasMove(opening.board);
  const found = searching ? await search(opening.board, scoring, options.seconds, opening.line.score) : undefined;
  const end = playMoves(board, scoring, [...given, ...(found?.moves ?? [])]);
  const { score, cleared, moves } = end.line;
  const { optimal = false, unclearable = false } = found ?? {};
  if (options.json)
    return console.log(
      JSON.stringify({ score, cleared, moves, ...(optimal && { optimal }), ...(unclearable && { unclearable }) }),
    );

  const left = cleared ? "board cleared" : `${counted(bubblesLeft(end.board), "bubble")} left`;
  const after = given.length > 0 ? " after the given moves" : "";
  console.log(`Score ${numberText(score)} in ${counted(moves.length, "move")}, ${left}.`);
  if (optimal) console.log(`No line scores more${after}.`);
  if (unclearable) console.log(`The board cannot be cleared${after}.`);
  if (moves.length > 0) console.log(moves.join(" "));
}

export function register(program: Command): void {
  solveCommand(program, "drop")
    .description("search for the best line on a Bubble Drop (SameGame) board")
    .argument("<file>", "a grid of digits or letters, or a Same Game ID; - reads standard input")
    .addOption(secondsOption("how long to search; 0 only scores --moves", 10))
    .option("--moves <moves>", 'moves to play first, as "x,y x,y …"')
    .option("--json", "print the score, whether the board is cleared, and the moves as JSON")
    .addHelpText(
      "after",
      "\nx counts from the left and y from the bottom, both from 0, on the board as it then stands." +
        "\nCtrl-C stops the search and prints the best line so far.",
    )
    .action(solveDrop);
}
