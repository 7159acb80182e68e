import { playWith } from "../../src/core/bot.ts";
import { range } from "../../src/core/numbers.ts";
import { startPlay } from "../../src/core/play.ts";
import { TICKS_PER_SECOND } from "../../src/core/rules.ts";
import { createCarnivalBot } from "../../src/games/balloons/bot/carnival-bot.ts";
import { FAIRGROUND_IDS, type FairgroundId } from "../../src/games/balloons/rules/carnival/design.ts";
import { goOn } from "../../src/games/balloons/rules/carnival/programme.ts";
import { carnivalRules, endlessRules, starsOf } from "../../src/games/balloons/rules/carnival/rules.ts";
import type { State } from "../../src/games/balloons/rules/carnival/state.ts";
import { UPGRADES, type Upgrade } from "../../src/games/balloons/rules/carnival/tuning.ts";
import { atMost, median, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const GAMES = 200;
/** A difference between two win rates is then good to about 3 points. */
const UPGRADE_GAMES = 500;
const ENDLESS_GAMES = 30;
/** The fairground that the bot wins about half the time with no upgrade. */
const EVEN_GROUND = "harvest";

/** With `only`, the first offer is narrowed to those upgrades, and every other is passed over. */
function playGames(count: number, fairground: FairgroundId, only?: Upgrade[]): State[] {
  return range(count).map((game) => {
    const play = startPlay(carnivalRules, { seed: `${SEED}-${game}`, options: { mode: "carnival", fairground } });
    const bot = createCarnivalBot(play.run.seed);
    playWith(play, (state) => {
      if (only && state.phase === "offer") {
        state.offer = only.slice(state.upgrades.length);
        if (state.offer.length === 0) goOn(state, []);
      }
      return bot(state);
    });
    return play.state;
  });
}

const percentOf = (games: State[], stars: number): number =>
  (100 * games.filter((state) => starsOf(state) >= stars).length) / games.length;

const between = (value: number, least: number, most: number): string =>
  `${least} to ${most}: ${value >= least && value <= most ? "met" : "MISSED"}`;

function curve(): Row[] {
  const games = FAIRGROUND_IDS.map((fairground) => playGames(GAMES, fairground));
  const wins = games.map((each) => percentOf(each, 1));
  return games.map((each, index) => ({
    Fairground: FAIRGROUND_IDS[index],
    "Won %": wins[index],
    "Three stars %": percentOf(each, 3),
    "Median s of a win": median(each.filter(starsOf).map(({ ticks }) => ticks / TICKS_PER_SECOND)),
    Target: index === 0 ? between(wins[0], 90, 100) : index === games.length - 1 ? between(wins[index], 10, 40) : "",
    Drop: index === 0 ? "" : atMost(wins[index - 1] - wins[index], 25),
  }));
}

function upgrades(): Row[] {
  const bare = percentOf(playGames(2 * UPGRADE_GAMES, EVEN_GROUND, []), 1);
  const rows = UPGRADES.map((upgrade) => {
    const won = percentOf(playGames(UPGRADE_GAMES, EVEN_GROUND, [upgrade]), 1);
    return { Upgrade: upgrade, "Won %": won, Gain: won - bare, Target: between(won - bare, 2, 20) };
  });
  return [{ Upgrade: "none", "Won %": bare }, ...rows];
}

function endless(): Row {
  const games = range(ENDLESS_GAMES).map((game) => {
    const play = startPlay(endlessRules, { seed: `${SEED}-${game}`, options: { mode: "endless" } });
    playWith(play, createCarnivalBot(play.run.seed));
    return play.state;
  });
  const waves = games.map(({ act }) => act + 1);
  return {
    "Median wave": median(waves),
    "Furthest wave": Math.max(...waves),
    "Median s": median(games.map(({ ticks }) => ticks / TICKS_PER_SECOND)),
  };
}

export const suite: Suite = {
  about: "how often a bot wins each fairground of Balloon Carnival, and what each upgrade adds",
  run() {
    printTable(`Balloon Carnival: ${GAMES} games a row, 250 ms reactions, upgrades taken at random`, curve());
    printTable(`Endless, ${ENDLESS_GAMES} games`, [endless()]);
    printTable(`One upgrade from the start of ${EVEN_GROUND}: ${UPGRADE_GAMES} games a row`, upgrades());
  },
};
