import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DAILY_GAMES, type DailyGame, setupOn } from "../../e2e/support/daily-games.ts";
import { fingerprint } from "../../src/core/hash.ts";
import { botGame, type Medal, medalFor, setMedals } from "../../src/core/medals.ts";
import { range } from "../../src/core/numbers.ts";
import { replay } from "../../src/core/replay.ts";
import { finished } from "../../src/core/steps.ts";
import { addDays } from "../../src/shell/data/calendar.ts";
import { median, percentile, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const FIRST_DAY = "2027-01-01";
const DAYS = Number(process.env.DAYS ?? 365);
const NOTES_FOLDER = join(tmpdir(), "popcade-daily-medals");

interface Day {
  rises: boolean;
  goldIsReached: boolean;
  casual: Medal | undefined;
  processorMs: number;
}

function measureDay(game: DailyGame, day: string): Day {
  const { rules, racers } = game;
  const setup = setupOn(game, day);
  const before = process.cpuUsage();
  const { targets, line } = finished(setMedals(rules, setup, racers));
  const processorMs = process.cpuUsage(before).user / 1000;
  const medalOf = (state: unknown): Medal | undefined => medalFor(targets, rules.status(state).score, []);
  return {
    rises: 0 < targets.bronze && targets.bronze < targets.silver && targets.silver < targets.gold,
    goldIsReached: medalOf(replay(rules, line).state) === "gold",
    // Its own luck, which none of the games that set the medals had.
    casual: medalOf(finished(botGame(rules, setup, racers.easy(`casual ${SEED} ${day}`))).state),
    processorMs,
  };
}

/** Each day is noted as it is done, so a stopped run goes on under the same SEED. The notes are filed under how the first week plays. */
function measureYear(game: DailyGame): Day[] {
  const dates = range(DAYS).map((index) => addDays(FIRST_DAY, index));
  const week = dates.slice(0, 7).map((day) => finished(setMedals(game.rules, setupOn(game, day), game.racers)));
  const file = join(NOTES_FOLDER, `${game.rules.game}-${fingerprint(JSON.stringify([SEED, week]))}.json`);
  mkdirSync(NOTES_FOLDER, { recursive: true });
  const days: Day[] = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];
  for (const day of dates.slice(days.length)) {
    days.push(measureDay(game, day));
    writeFileSync(file, JSON.stringify(days));
  }
  return days.slice(0, DAYS);
}

function rowOf(game: DailyGame): Row {
  const days = measureYear(game);
  const percentOf = (holds: (day: Day) => unknown): number => (100 * days.filter(holds).length) / days.length;
  const [rising, reached] = [percentOf((day) => day.rises), percentOf((day) => day.goldIsReached)];
  const [bronze, gold] = [percentOf((day) => day.casual), percentOf((day) => day.casual === "gold")];
  const costs = days.map(({ processorMs }) => processorMs);
  return {
    Game: game.rules.game,
    "Rising, %": rising,
    "Gold replayed, %": reached,
    "Casual bot: bronze or better, %": bronze,
    "gold, %": gold,
    "Processor ms, median": median(costs),
    worst: percentile(costs, 1),
    Target: rising === 100 && reached === 100 && bronze >= 70 && bronze <= 90 && gold < 10 ? "met" : "MISSED",
  };
}

export const suite: Suite = {
  about: "the medals of a year of dailies, or of DAYS days",
  run({ game }) {
    const games = DAILY_GAMES.filter(({ rules }) => !game || rules.game === game);
    printTable(`${DAYS} days from ${FIRST_DAY}`, games.map(rowOf));
  },
};
