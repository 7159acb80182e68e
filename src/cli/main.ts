import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { InputError } from "../core/input-error.ts";
import { explain } from "../platform/text/catalogue.ts";
import "../platform/text/en.ts";
import { printable } from "./printable.ts";
import { UsageError } from "./usage-error.ts";

const BAD_INPUT = 2;

const commands = import.meta.glob<(program: Command) => void>(["./commands/*.ts", "!**/*.{test,worker}.ts"], {
  eager: true,
  import: "register",
});

function complain(message: string): void {
  console.error(`popcade: ${printable(message.trim().replace(/\s*[\r\n]\s*/g, " "))}`);
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// Subcommands inherit these settings, so they come before any is added.
const program = new Command("popcade")
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, "")) });
for (const register of Object.values(commands)) register(program);
// Lets the default command name a mistyped one. It comes last so that no subcommand inherits it.
program.allowExcessArguments();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) complain(explain(error));
  else if (error instanceof UsageError) complain(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
