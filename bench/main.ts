import { existsSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { resolve } from "node:path";
import { Argument, InvalidArgumentError, Option, program } from "commander";
import { importFolder } from "./folder.ts";
import { players } from "./players.ts";
import { SEED } from "./seed.ts";
import type { Inputs, Suite } from "./suite.ts";

const suites = await importFolder<Suite>("suites", "suite");

function existingPath(path: string): string {
  // npm runs scripts from the project's root, wherever it was called.
  const full = resolve(process.env.INIT_CWD ?? "", path);
  if (!existsSync(full)) throw new InvalidArgumentError("There is nothing at that path.");
  return full;
}

function smallCount(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 to 99.");
  return Number(text);
}

function suitesFor(inputs: Inputs): string[] {
  const asked = [...suites].filter(([, { input }]) => input && inputs[input]).map(([name]) => name);
  return asked.length > 0 ? asked : [...suites.keys()];
}

async function runSuites(names: string[], inputs: Inputs): Promise<void> {
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, SEED=${SEED}`);
  // A page that drops frames uses less processor time, so a busy machine spoils ratios as well as timings.
  if (loadavg()[0] > cpus().length) console.log("This machine is busy with other work: do not rely on these figures.");
  for (const name of names.length > 0 ? names : suitesFor(inputs)) {
    console.log(`\n## ${name}`);
    await suites.get(name)?.run(inputs);
  }
}

await program
  .name("npm run bench --")
  .addArgument(new Argument("[suites...]", "all, unless named or implied by an input").choices([...suites.keys()]))
  .option("--peer <file>", "a bubble shooter page to compare processor time with", existingPath)
  .option("--boards <folder>", "Bubble Drop boards to solve", existingPath)
  .option("--rival <file>", "another build's cli.js, to solve the same boards", existingPath)
  .option("--seconds <list>", "the solver's times for a board", (list) => list.split(",").map(smallCount), [1, 10])
  .option("--count <boards>", "how many random boards of each size to solve", smallCount, 20)
  .option("--rounds <count>", "how many times to repeat a measurement", smallCount, 3)
  .addOption(new Option("--game <route>", "measure one game only").choices([...players.keys()]))
  .addHelpText(
    "after",
    `\nSuites:\n${[...suites].map(([name, { about }]) => `  ${name.padEnd(18)}${about}`).join("\n")}`,
  )
  .action(runSuites)
  .parseAsync();
