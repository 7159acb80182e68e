import { range } from "../../../core/numbers.ts";
import {
  drawFrom,
  type Random,
  randomBelow,
  randomBetween,
  randomFraction,
  randomStream,
} from "../../../core/random.ts";
import { perTick } from "../../../core/rules.ts";
import {
  CELL_COUNT,
  COLUMNS,
  cellAt,
  emptyGround,
  fillBlock,
  type Ground,
  LEFT,
  OPEN,
  RIGHT,
  ROCK,
  ROWS,
  UP,
} from "./grid.ts";
import type { Arena, Crawler, Pterodactyl, Walker } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** The field is six square plots. Each island keeps to the middle of one, and enemies start in the lanes between. */
const PLOT = 32;
const PLOT_MARGIN = 9;
const PLOTS_ACROSS = COLUMNS / PLOT;
const PLOT_COUNT = CELL_COUNT / (PLOT * PLOT);
const ISLAND_MIN_SIDE = 5;
const ISLAND_MAX_SIDE = 10;

export const START_CELL = cellAt(COLUMNS / 2, ROWS - 1);

function raiseIslands(ground: Ground, count: number, random: Random): void {
  const freePlots = range(PLOT_COUNT);
  for (let raised = 0; raised < count; raised++) {
    const plot = drawFrom(random, freePlots);
    const width = randomBetween(random, ISLAND_MIN_SIDE, ISLAND_MAX_SIDE);
    const height = randomBetween(random, ISLAND_MIN_SIDE, ISLAND_MAX_SIDE);
    const column = (plot % PLOTS_ACROSS) * PLOT + randomBetween(random, PLOT_MARGIN, PLOT - PLOT_MARGIN - width);
    const row =
      Math.floor(plot / PLOTS_ACROSS) * PLOT + randomBetween(random, PLOT_MARGIN, PLOT - PLOT_MARGIN - height);
    fillBlock(ground, ROCK, cellAt(column, row), width, height);
  }
}

/** It sets off away from the player, on a slant that is never close to level or upright. */
export function hatchPterodactyl(cellsASecond: number, random: Random, column: number, row?: number): Pterodactyl {
  const across = 0.55 + 0.3 * randomFraction(random);
  const speed = perTick(cellsASecond);
  return {
    x: column + 0.5,
    y: (row ?? randomBetween(random, 8, PLOT)) + 0.5,
    speedX: speed * across * (randomBelow(random, 2) ? 1 : -1),
    speedY: -speed * Math.sqrt(1 - across * across),
  };
}

/** Crawlers start on the far wall, and go round in turn clockwise and anticlockwise. */
function placeCrawler(index: number): Crawler {
  const hand = index % 2 === 0 ? 1 : -1;
  const column = COLUMNS / 2 + hand * (index < 2 ? 3 : -28);
  return { cell: cellAt(column, 0), heading: hand === 1 ? RIGHT : LEFT, hand, waitTicks: 0, dazedTicks: 0 };
}

const placeMole = (random: Random): Walker => ({
  cell: cellAt(randomBetween(random, 8, COLUMNS - 8), PLOT),
  heading: RIGHT,
  waitTicks: 0,
});

/** A level depends on the seed and its number alone, so every player of a seed meets the same ones. */
export function createArena(allTuning: Tuning, seed: string, level: number, ground = emptyGround()): Arena {
  const tuning = allTuning.level(level);
  raiseIslands(ground, tuning.islands, randomStream(seed, `islands ${level}`));
  const flightRandom = randomStream(seed, `pterodactyls ${level}`);
  const moleRandom = randomStream(seed, `moles ${level}`);
  return {
    level,
    tuning,
    ground,
    paid: new Uint8Array(CELL_COUNT),
    openAtStart: ground.filter((kind) => kind === OPEN).length,
    claimed: 0,
    player: { cell: START_CELL, heading: UP, waitTicks: 0, safeTicks: 0 },
    fence: undefined,
    pterodactyls: range(tuning.pterodactyls).map((index) =>
      hatchPterodactyl(tuning.pterodactylSpeed, flightRandom, PLOT * (1 + (index % 2))),
    ),
    crawlers: range(tuning.crawlers).map(placeCrawler),
    moles: range(tuning.moles).map(() => placeMole(moleRandom)),
    moleRandom,
  };
}

/** Rounded down, so that it shows the target only once the target is met. */
export const percentOf = (arena: Arena, cells: number): number => Math.floor((100 * cells) / arena.openAtStart);
