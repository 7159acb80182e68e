import { simulate } from "../../scripts/rooms/simulation.ts";
import { range } from "../../src/core/numbers.ts";
import type { Contest } from "../../src/shell/play/room/contest.ts";
import { CONTESTS, contestName } from "../contests.ts";
import { type Figures, medians, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const MATCHES = 5;

/** Cloudflare's free plan for Durable Objects, by the day. */
const FREE = { requests: 100_000, rowsWritten: 100_000, gigabyteSeconds: 13_000 };
const MESSAGES_A_REQUEST = 20;
const OBJECT_GIGABYTES = 0.128;
/** Joining, a name, a result, Rematch and leaving each save the roster and set the alarm. */
const LOBBY_ROWS_A_PLAYER = 10;

function trafficOf(contest: Contest, players: number, match: number): Figures {
  const { network, time, finish } = simulate(contest, `${SEED}-${match}`, players, 0, { delayMs: 30, jitterMs: 10 });
  finish();
  return { ...network.traffic, seconds: time.nowMs() / 1000 };
}

function measure(contest: Contest, players: number): Row {
  const { messages, lines, seconds } = medians(range(MATCHES).map((match) => trafficOf(contest, players, match)));
  return {
    Match: contestName(contest),
    Players: players,
    Seconds: seconds,
    "Messages a player a second": messages / players / seconds,
    "A day, by requests": Math.floor(FREE.requests / (players + messages / MESSAGES_A_REQUEST)),
    "By duration": Math.floor(FREE.gigabyteSeconds / (seconds * OBJECT_GIGABYTES)),
    // Each line is written, and later deleted.
    "By rows written": Math.floor(FREE.rowsWritten / (2 * lines + LOBBY_ROWS_A_PLAYER * players)),
  };
}

export const suite: Suite = {
  about: "the messages that a match sends, and how many matches Cloudflare's free plan covers",
  run() {
    const rows = CONTESTS.flatMap((contest) => [2, 4].map((players) => measure(contest, players)));
    printTable(`Bots in rooms: medians of ${MATCHES} matches`, rows);
  },
};
