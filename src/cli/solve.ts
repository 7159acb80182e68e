import { type Command, InvalidArgumentError, Option } from "commander";
import { numberText } from "../platform/text/language.ts";
import { UsageError } from "./usage-error.ts";

const MAX_SECONDS = 86_400;

function addSolve(program: Command): Command {
  const solve = program.command("solve").description("search for the best way to play a board").usage("<game> <file>");
  return solve.allowExcessArguments().action(() => {
    const games = solve.commands.map((game) => `"solve ${game.name()} FILE"`).join(" or ");
    const cause = solve.args.length > 0 ? `There is no solver called "${solve.args[0]}"` : "Name a game to solve";
    throw new UsageError(`${cause}: use ${games}.`);
  });
}

/** Adds `popcade solve <game>`. */
export function solveCommand(program: Command, game: string): Command {
  const solve = program.commands.find((command) => command.name() === "solve") ?? addSolve(program);
  return solve.command(game).allowExcessArguments(false);
}

function parseSeconds(text: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(text) || Number(text) > MAX_SECONDS) {
    throw new InvalidArgumentError(`Give a number from 0 to ${numberText(MAX_SECONDS)}, such as 10 or 0.5.`);
  }
  return Number(text);
}

export const secondsOption = (description: string, initial: number): Option =>
  new Option("--seconds <n>", description).argParser(parseSeconds).default(initial);
