import { type Random, randomFraction } from "../../../core/random.ts";
import { crawl } from "../rules/crawler.ts";
import { cellUnder, fly } from "../rules/pterodactyl.ts";
import type { Arena, Crawler, Pterodactyl } from "../rules/state.ts";

/** The enemies as the bot once saw them. */
export interface Sighting {
  pterodactyls: Pterodactyl[];
  crawlers: Crawler[];
  moleCells: number[];
}

/** For each enemy, the cell where the bot expects it at each tick from now. */
export interface Forecast {
  flyers: number[][];
  walkers: number[][];
}

export interface Eyesight {
  /** Like a person, the bot misjudges each part of a pterodactyl's speed, by up to this share. */
  speedError: number;
  /** At each look, the chance that it fails to notice any one enemy. */
  oversight: number;
}

export function lookAt(
  { pterodactyls, crawlers, moles }: Arena,
  { speedError, oversight }: Eyesight,
  random: Random,
): Sighting {
  const misjudged = (speed: number): number => speed * (1 + speedError * (2 * randomFraction(random) - 1));
  const noticed = (): boolean => randomFraction(random) >= oversight;
  return {
    pterodactyls: pterodactyls.filter(noticed).map(({ x, y, speedX, speedY }) => ({
      x,
      y,
      speedX: misjudged(speedX),
      speedY: misjudged(speedY),
    })),
    crawlers: crawlers.filter(noticed).map((crawler) => ({ ...crawler })),
    moleCells: moles.filter(noticed).map(({ cell }) => cell),
  };
}

/** Runs a sighting forward, which uses it up. A mole is expected to stay where it was. */
export function forecast({ ground, tuning }: Arena, seen: Sighting, ageTicks: number, ticks: number): Forecast {
  function track(advance: () => number): number[] {
    const cells: number[] = [];
    for (let tick = 0; tick < ageTicks; tick++) advance();
    for (let tick = 0; tick < ticks; tick++) cells.push(advance());
    return cells;
  }
  const flyers = seen.pterodactyls.map((pterodactyl) =>
    track(() => {
      fly(ground, pterodactyl, false);
      return cellUnder(pterodactyl);
    }),
  );
  const crawlers = seen.crawlers.map((crawler) =>
    track(() => {
      crawl(ground, crawler, tuning.crawlerStepMs);
      return crawler.cell;
    }),
  );
  return { flyers, walkers: [...crawlers, ...seen.moleCells.map((cell) => track(() => cell))] };
}
