import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import { startServing } from "../../e2e/support/server.ts";
import { DIST } from "../../scripts/build/output.ts";
import { dial, newCode } from "../../scripts/rooms/guest.ts";
import { simulate } from "../../scripts/rooms/simulation.ts";
import { range } from "../../src/core/numbers.ts";
import type { Part } from "../../src/core/room/protocol.ts";
import type { Contest } from "../../src/shell/play/room/contest.ts";
import { CONTESTS } from "../contests.ts";
import { atMost, median, percentile, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const ROOMS = Number(process.env.ROOMS ?? 1000);
const MINUTES = Number(process.env.MINUTES ?? 8);
const SEATS = 4;
const OPENING_GAP_MS = 23;
const REMATCH_PAUSE_MS = 5000;
const TARGET = { delayMs: 20, megabytes: 300 };

/** A message of moves, and how long after the one before it a seat sent it. */
interface Said {
  waitMs: number;
  parts: string;
  actions: number;
}

/** What each of four bots says in one match. The rooms repeat it, so that the bots' thinking takes no processor time. */
function record(contest: Contest): Said[][] {
  const { devices, time, finish } = simulate(contest, SEED, SEATS, 0, { delayMs: 1, jitterMs: 0 });
  const scripts = devices.map(({ wire }) => {
    const script: Said[] = [];
    let lastMs = time.nowMs();
    wire.tamper = (request) => {
      const parts: Part[] = request.type === "moves" ? request.parts : [];
      script.push({
        waitMs: time.nowMs() - lastMs,
        parts: JSON.stringify(parts),
        actions: parts.flatMap((part) => part[3]).length,
      });
      lastMs = time.nowMs();
      return request;
    };
    return script;
  });
  finish();
  return scripts;
}

interface Tally {
  isRunning: boolean;
  messages: number;
  matches: number;
  drops: number;
  /** For each action, from its sending to its arrival at the seat that the relay writes to last. */
  delaysMs: number[];
}

async function playRoom(sockets: WebSocket[], scripts: Said[][], tally: Tally): Promise<void> {
  const inFlight = sockets.map((): { sentMs: number; actions: number }[] => []);
  const [opener, last] = [sockets[0], sockets[SEATS - 1]];
  const started = new EventTarget();
  let match = "";

  last.on("message", (data) => {
    const [, kind, detail] = /^\[\[\d+,"(moves|start)",(?:\{"id":")?(\w+)/.exec(String(data)) ?? [];
    const sent = kind === "moves" && inFlight[Number(detail)].shift();
    if (sent) for (const _ of range(sent.actions)) tally.delaysMs.push(performance.now() - sent.sentMs);
    if (kind !== "start") return;
    match = detail;
    started.dispatchEvent(new Event("start"));
  });

  async function playSeat(socket: WebSocket, seat: number): Promise<void> {
    for (const { waitMs, parts, actions } of scripts[seat]) {
      await sleep(waitMs);
      if (!tally.isRunning) return;
      tally.messages++;
      inFlight[seat].push({ sentMs: performance.now(), actions });
      socket.send(`{"type":"moves","match":"${match}","heard":1,"parts":${parts}}`);
    }
    socket.send('{"type":"ready","isReady":true}');
  }

  while (tally.isRunning) {
    opener.send(JSON.stringify({ type: "start", after: match || undefined }));
    await once(started, "start");
    tally.matches++;
    await Promise.all(sockets.map(playSeat));
    await sleep(REMATCH_PAUSE_MS);
  }
}

async function openRoom(site: string, index: number, tally: Tally): Promise<WebSocket[]> {
  const code = newCode();
  const sockets: WebSocket[] = [];
  for (const _ of range(SEATS)) {
    const socket = dial(site, code, {
      ticket: { game: "blitz", kind: "race" },
      from: `10.0.${index >> 8}.${index & 255}`,
    });
    socket.on("close", () => tally.drops++);
    await once(socket, "message");
    sockets.push(socket);
  }
  return sockets;
}

const megabytesOf = (pid: number): number => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

export const suite: Suite = {
  about: "one popcade under 1,000 rooms of four bots: delay and memory (ROOMS=, MINUTES=)",
  async run() {
    const recordings = CONTESTS.map(record);
    const { url, pid, stop } = await startServing([process.execPath, join(DIST, "cli.js")]);
    const tally: Tally = { isRunning: true, messages: 0, matches: 0, drops: 0, delaysMs: [] };
    const rows: Row[] = [];
    try {
      for (const index of range(ROOMS)) {
        const [sockets] = await Promise.all([openRoom(url, index, tally), sleep(OPENING_GAP_MS)]);
        playRoom(sockets, recordings[index % recordings.length], tally);
      }
      for (const minute of range(MINUTES)) {
        Object.assign(tally, { messages: 0, delaysMs: [] });
        await sleep(60_000);
        const { messages, matches, drops, delaysMs } = tally;
        const [slowMs, megabytes] = [percentile(delaysMs, 0.99), megabytesOf(pid)];
        rows.push({
          Minute: minute + 1,
          Matches: matches,
          Drops: drops,
          "Messages a second": messages / 60,
          "Delay ms": median(delaysMs),
          "99%": slowMs,
          Target: atMost(slowMs, TARGET.delayMs),
          MB: megabytes,
          "Memory target": atMost(megabytes, TARGET.megabytes),
        });
      }
    } finally {
      tally.isRunning = false;
      await stop();
    }
    printTable(`${ROOMS} rooms of ${SEATS}, on loopback`, rows);
  },
};
