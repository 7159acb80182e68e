// Fits the Bubble Drop solver's weights from nothing, by self-play on random boards, and rewrites weights.json.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { program } from "commander";
import { STEPS } from "../../src/games/drop/solver/weights.ts";
import { LAYERS, type Layers } from "./layers.ts";
import { train } from "./train.ts";

const SHIPPED = fileURLToPath(new URL("../../src/games/drop/solver/weights.json", import.meta.url));

function save(weights: Layers, file: string): void {
  const stored = LAYERS.map((layer) => [
    layer,
    Array.from(weights[layer], (weight) => Math.round(weight * STEPS[layer])),
  ]);
  writeFileSync(file, JSON.stringify(Object.fromEntries(stored)));
}

await program
  .name("npm run train:solver --")
  .option("--games <n>", "how many boards to search", Number, 80_000)
  .option("--seed <text>", "decides the first weights and the boards", "popcade")
  .option("--out <file>", "where the weights go", SHIPPED)
  .action(async ({ games, seed, out }: { games: number; seed: string; out: string }) => {
    if (!Number.isInteger(games) || games < 1) program.error("--games takes a whole number from 1.");
    save(await train(games, seed), out);
  })
  .parseAsync();
