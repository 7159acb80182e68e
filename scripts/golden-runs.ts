import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type Golden, type GoldenPlan, type PinnedRun, playStep, traceRun } from "../src/core/golden.ts";
import { isOver, startPlay } from "../src/core/play.ts";
import type { Run } from "../src/core/run.ts";
import { packRun } from "../src/core/share-code.ts";

/** An entry in `src/games/fixtures/golden-runs.json`: a bot's whole game from the first release. */
export interface GoldenRun {
  game: string;
  version: number;
  mode: string;
  score: number;
  level?: number | undefined;
  code: string;
}

const SEEDS_TRIED = 2000;
/** In turns or ticks. It stops a player who neither wins nor loses. */
const LONGEST_RUN = 100_000;

function findRun(golden: Golden, plan: GoldenPlan): Run {
  let fewestMissing = plan.reaches;
  for (let attempt = 1; attempt <= SEEDS_TRIED; attempt++) {
    const play = startPlay(plan.rules, { seed: `golden ${plan.name} ${attempt}`, options: plan.options });
    const player = plan.createPlayer(play.run);
    const missing = new Set(plan.reaches);
    for (let step = 0; step < LONGEST_RUN && !isOver(play); step++) {
      for (const landmark of playStep(golden, play, player(play.state))) missing.delete(landmark);
      if (missing.size === 0) return play.run;
    }
    if (missing.size < fewestMissing.length) fewestMissing = [...missing];
  }
  throw new Error(`No seed completes "${plan.name}". The nearest missed: ${fewestMissing.join(", ")}.`);
}

/** Runs are only ever added: one that stops replaying shows a change of rules, which needs a new version. */
async function addMissingRuns(game: string): Promise<void> {
  const { golden }: { golden: Golden } = await import(`../src/games/${game}/rules/golden/golden.ts`);
  const folder = `src/games/${game}/rules/golden/fixtures`;
  const file = `${folder}/runs.json`;
  const pinned: PinnedRun[] = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];
  mkdirSync(folder, { recursive: true });
  for (const plan of golden.plans) {
    const { name, rules } = plan;
    const { version } = rules;
    if (pinned.some((run) => run.name === name && run.version === version)) continue;
    const run = findRun(golden, plan);
    const { score, hashes } = traceRun(golden, rules, run);
    pinned.push({ name, version, score, code: await packRun(run), hashes });
    writeFileSync(file, `${JSON.stringify(pinned, null, 2)}\n`);
    console.log(`Added ${game} "${name}", rules version ${version}: ${score}`);
  }
}

const named = process.argv.slice(2);
const everyGame = readdirSync("src/games").filter((name) => existsSync(`src/games/${name}/rules`));
for (const game of named.length > 0 ? named : everyGame) await addMissingRuns(game);
