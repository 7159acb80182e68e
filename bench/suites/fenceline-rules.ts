import { playWith } from "../../src/core/bot.ts";
import { range } from "../../src/core/numbers.ts";
import { startPlay } from "../../src/core/play.ts";
import { replay } from "../../src/core/replay.ts";
import { createBot } from "../../src/games/fenceline/bot/bot.ts";
import { createArena } from "../../src/games/fenceline/rules/arena.ts";
import { rules } from "../../src/games/fenceline/rules/books.ts";
import { closeFence } from "../../src/games/fenceline/rules/claim.ts";
import { cellAt, ROWS } from "../../src/games/fenceline/rules/grid.ts";
import type { Fence, State } from "../../src/games/fenceline/rules/state.ts";
import { atMost, median, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const BATCHES = 7;
const FENCES_A_BATCH = 500;
const LIMIT_MS = 0.2;
/** The first level with every enemy in its full number. */
const BUSIEST_LEVEL = 7;
const REPLAYED_GAMES = 20;

function processorMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** A fence from wall to wall, with every pterodactyl to the left of it. */
function aboutToClose(column: number): [State, Fence] {
  const state = rules.start({ version: rules.version, seed: "closing", options: { firstLevel: 1 } });
  state.arena = createArena(state.tuning, state.seed, BUSIEST_LEVEL);
  for (const pterodactyl of state.arena.pterodactyls) pterodactyl.x = 2.5;
  const cells = range(ROWS - 2).map((row) => cellAt(column, row + 1));
  return [state, { post: cellAt(column, 0), cells, slowCells: 0, longest: 0, stalledTicks: 0, burnt: 0 }];
}

function closing(name: string, column: number): Row {
  let bufferBytes = 0;
  const times = range(BATCHES).map(() => {
    const games = range(FENCES_A_BATCH).map(() => aboutToClose(column));
    const before = process.memoryUsage().arrayBuffers;
    const milliseconds = processorMs(() => {
      for (const [state, fence] of games) closeFence(state, fence, []);
    });
    bufferBytes = Math.max(bufferBytes, process.memoryUsage().arrayBuffers - before);
    return milliseconds / FENCES_A_BATCH;
  });
  return {
    Fence: name,
    "Processor µs": 1000 * median(times),
    Target: atMost(1000 * median(times), 1000 * LIMIT_MS),
    "Array bytes allocated": bufferBytes / FENCES_A_BATCH,
  };
}

function replaying(): Row {
  const runs = range(REPLAYED_GAMES).map((game) => {
    const play = startPlay(rules, { seed: `replay-${game}`, options: { firstLevel: 1 } });
    playWith(play, createBot(play.run.seed));
    return play.run;
  });
  const ticks = runs.reduce((sum, run) => sum + run.ticks, 0);
  const milliseconds = processorMs(() => {
    for (const run of runs) replay(rules, run);
  });
  return { Ticks: ticks, "Processor µs a tick": (1000 * milliseconds) / ticks };
}

export const suite: Suite = {
  about: "the cost of closing a fence, and of a tick, in Fenceline",
  run() {
    printTable(`Fenceline: closing a fence on level ${BUSIEST_LEVEL}, median of ${BATCHES} batches`, [
      closing("Floods nearly all the field", 94),
      closing("Claims two thirds", 32),
      closing("Claims nearly all, and moves four crawlers", 5),
    ]);
    printTable(`Fenceline: replaying ${REPLAYED_GAMES} bot games`, [replaying()]);
  },
};
