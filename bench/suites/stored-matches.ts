import type { Page } from "@playwright/test";
import { openWith, storedMatch } from "../../e2e/support/page.ts";
import { simulate } from "../../scripts/rooms/simulation.ts";
import { MAX_SEATS, type Match, MIN_SEATS } from "../../src/core/match/match.ts";
import { matchOf } from "../../src/core/match/match-play.ts";
import { cutAt, type Track } from "../../src/core/match/track.ts";
import { ticksIn } from "../../src/core/rules.ts";
import { packMatch } from "../../src/core/share-code.ts";
import { button } from "../arcade.ts";
import { runCli } from "../cli.ts";
import { contestName, contestsFor } from "../contests.ts";
import { onFreshPhones, withBrowser } from "../phone.ts";
import { atMost, type Figures, medians, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import { timeClick, timeLoad, timeSeek } from "../stopwatch.ts";
import type { Suite } from "../suite.ts";

const BUDGET_MS = 500;
const QUICK_LINE = { delayMs: 1, jitterMs: 0 };

const lengthOf = (round: readonly Track[]): number => Math.max(...round.map(({ ticks }) => ticks));

function secondBeforeEnd({ rounds, ...setup }: Match): Match {
  const last = rounds[rounds.length - 1];
  const cut = last.map((track) => cutAt(track, lengthOf(last) - ticksIn(1)));
  return { ...setup, rounds: rounds.with(-1, cut) };
}

async function timeResume(page: Page, match: Match): Promise<number> {
  await openWith(page, match.game, [storedMatch(secondBeforeEnd(match))]);
  return timeClick(button(page, "Continue"), "[data-state=playing]");
}

async function timeMatch(page: Page, match: Match): Promise<Figures> {
  const code = await packMatch(match);
  return {
    // Only a room has more seats, and its relay keeps the match.
    ...(match.seats.length === MIN_SEATS && { Resume: await timeResume(page, match) }),
    "Load a link": await timeLoad(page, `${match.game}?run=${code}`, ".match-result"),
    Watch: await timeClick(button(page, "Watch"), "[data-seat] canvas"),
    Seek: await timeSeek(page),
    "popcade verify": runCli("verify -", code).ms,
  };
}

export const suite: Suite = {
  about: "resuming, opening, seeking and verifying matches of two seats and of eight, the limit",
  run: (inputs) =>
    withBrowser(async (browser) => {
      const rows: Row[] = [];
      for (const contest of contestsFor(inputs)) {
        for (const seats of [MIN_SEATS, MAX_SEATS]) {
          const match = matchOf(simulate(contest, SEED, 1, seats - 1, QUICK_LINE).finish()[0]);
          const times = medians(await onFreshPhones(browser, inputs.rounds, (page) => timeMatch(page, match)));
          rows.push({
            Match: contestName(contest),
            Seats: seats,
            "Minutes, all seats": match.rounds.flat().reduce((sum, { ticks }) => sum + ticks, 0) / ticksIn(60),
            ...times,
            Target: atMost(Math.max(...Object.values(times)), BUDGET_MS),
          });
        }
      }
      printTable(`Milliseconds, median of ${inputs.rounds}`, rows);
    }),
};
