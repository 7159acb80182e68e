import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { type Bot, playWith } from "../src/core/bot.ts";
import { startPlay } from "../src/core/play.ts";
import type { Rules } from "../src/core/rules.ts";
import { packRun } from "../src/core/share-code.ts";

/** A bot's whole game, with what it came to when its rules version was new. */
export interface GoldenRun {
  game: string;
  version: number;
  mode: string;
  score: number;
  level?: number | undefined;
  code: string;
}

const FILE = "src/games/fixtures/golden-runs.json";

const MODES: Record<string, Record<string, unknown>> = {
  blitz: {
    Arcade: { mode: "arcade" },
    Classic: { mode: "classic" },
    Puzzle: { mode: "puzzle", rows: ["00112233", "4455001", "22-33-44", "5-0-1-2"] },
  },
  balloons: { Easy: { difficulty: "easy" }, Medium: { difficulty: "medium" }, Hard: { difficulty: "hard" } },
  drop: {
    Easy: { width: 8, height: 10, colours: 3, random: false },
    Normal: { width: 10, height: 12, colours: 4, random: false },
    Standard: { width: 15, height: 15, colours: 5, random: false },
    Largest: { width: 30, height: 30, colours: 9, random: false },
    Random: { width: 10, height: 12, colours: 4, random: true },
    Imported: { id: "4x3c3s1:1,2,2,3,1,1,2,3,2,1,3,3" },
  },
  fenceline: {
    "From level 1": { firstLevel: 1 },
    "From level 3": { firstLevel: 3 },
    "From level 5": { firstLevel: 5 },
  },
};

// Runs are only ever added: one that stops replaying shows a change of rules, which needs a new version.
const runs: GoldenRun[] = existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : [];
for (const [game, modes] of Object.entries(MODES)) {
  const { rules }: { rules: Rules } = await import(`../src/games/${game}/rules/rules.ts`);
  const { createBot }: { createBot(seed: string): Bot<unknown> } = await import(`../src/games/${game}/bot/bot.ts`);
  const { version } = rules;
  for (const [mode, options] of Object.entries(modes)) {
    if (runs.some((run) => run.game === game && run.version === version && run.mode === mode)) continue;
    const play = startPlay(rules, { seed: `golden ${mode}`, options });
    playWith(play, createBot(play.run.seed));
    const { score, level } = rules.status(play.state);
    runs.push({ game, version, mode, score, level, code: await packRun(play.run) });
    console.log(`Added ${game} ${mode}, rules version ${version}: ${score}`);
  }
}
writeFileSync(FILE, `${JSON.stringify(runs, null, 2)}\n`);
