import { agree, forfeitsIn, simulateRough } from "../../scripts/rooms/simulation.ts";
import { range } from "../../src/core/numbers.ts";
import type { Contest } from "../../src/shell/play/room/contest.ts";
import { CONTESTS, contestName } from "../contests.ts";
import { atMost, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const MATCHES = Number(process.env.MATCHES ?? 1000);
/** Only in versus do seats affect each other, so it gets most of the matches. */
const SHARES = { versus: 0.8, race: 0.05 };

function measure(contest: Contest): Row {
  const matches = range(Math.ceil(MATCHES * SHARES[contest.choice.kind])).map((match) => {
    const plays = simulateRough(contest, `${SEED}-${match}`).finish();
    return { devices: plays.length, isAgreed: agree(plays), forfeits: forfeitsIn(plays[0]).filter(Boolean).length };
  });
  const disagreements = matches.filter(({ isAgreed }) => !isAgreed).length;
  return {
    Match: contestName(contest),
    Played: matches.length,
    Devices: matches.reduce((sum, { devices }) => sum + devices, 0),
    Forfeits: matches.reduce((sum, { forfeits }) => sum + forfeits, 0),
    Disagreements: disagreements,
    Target: atMost(disagreements, 0),
  };
}

export const suite: Suite = {
  about: "whether any two devices disagree, over 1,000 simulated matches on bad lines (MATCHES=)",
  run() {
    printTable("Bots in rooms, with delay, jitter, stalls, drops, reloads and restarts", CONTESTS.map(measure));
  },
};
