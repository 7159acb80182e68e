import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createHistogram, monitorEventLoopDelay, type RecordableHistogram } from "node:perf_hooks";
import { hrtime } from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { WebSocket } from "ws";
import { startServing } from "../../e2e/support/server.ts";
import { DIST } from "../../scripts/build/output.ts";
import { dial, newCode } from "../../scripts/rooms/guest.ts";
import { simulate } from "../../scripts/rooms/simulation.ts";
import { range } from "../../src/core/numbers.ts";
import type { Part } from "../../src/core/room/protocol.ts";
import type { Contest } from "../../src/shell/play/room/contest.ts";
import { CONTESTS } from "../contests.ts";
import { sleepUntil } from "../finger.ts";
import { atMost, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const ROOMS = Number(process.env.ROOMS ?? 1000);
const MINUTES = Number(process.env.MINUTES ?? 8);
const SEATS = 4;
const OPENING_GAP_MS = 23;
const REMATCH_PAUSE_MS = 5000;
const NS_A_MS = 1e6;
const TARGET = { delayMs: 20, megabytes: 300 };

/** A message of moves, and how far into the match a seat sent it. */
interface Said {
  atMs: number;
  parts: string;
  actions: number;
}

/** What each of four bots says in one match. The rooms repeat it, so that the bots' thinking takes no processor time. */
function record(contest: Contest): Said[][] {
  const { devices, time, finish } = simulate(contest, SEED, SEATS, 0, { delayMs: 1, jitterMs: 0 });
  const scripts = devices.map(({ wire }) => {
    const script: Said[] = [];
    const startMs = time.nowMs();
    wire.tamper = (request) => {
      const parts: Part[] = request.type === "moves" ? request.parts : [];
      script.push({
        atMs: time.nowMs() - startMs,
        parts: JSON.stringify(parts),
        actions: parts.flatMap((part) => part[3]).length,
      });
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
  /**
   * For each action, from its sending to its arrival at the seat that the relay writes to last.
   * A list would have to be sorted, on the thread that takes the times.
   */
  delaysNs: RecordableHistogram;
}

async function playRoom(sockets: WebSocket[], scripts: Said[][], tally: Tally): Promise<void> {
  const inFlight = sockets.map((): { sentNs: bigint; actions: number }[] => []);
  const [opener, last] = [sockets[0], sockets[SEATS - 1]];
  const started = new EventTarget();
  let match = "";

  last.on("message", (data) => {
    const [, kind, detail] = /^\[\[\d+,"(moves|start)",(?:\{"id":")?(\w+)/.exec(String(data)) ?? [];
    const sent = kind === "moves" && inFlight[Number(detail)].shift();
    if (sent) for (const _ of range(sent.actions)) tally.delaysNs.record(hrtime.bigint() - sent.sentNs);
    if (kind !== "start") return;
    match = detail;
    started.dispatchEvent(new Event("start"));
  });

  /** Each keeps to its own clock, as a page does. Seats that one stall held up would otherwise speak as one ever after. */
  async function playSeat(socket: WebSocket, seat: number): Promise<void> {
    const startMs = performance.now();
    for (const { atMs, parts, actions } of scripts[seat]) {
      await sleepUntil(startMs + atMs);
      if (!tally.isRunning) return;
      tally.messages++;
      inFlight[seat].push({ sentNs: hrtime.bigint(), actions });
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

/** One shell runs every `ps`, since starting a process from this one would hold up all the bots. */
function watchMemory(pid: number): { megabytes(): Promise<number>; stop(): void } {
  const { stdin, stdout } = spawn("sh", ["-c", `while read -r _; do echo $(ps -o rss= -p ${pid}); done`]);
  return {
    async megabytes() {
      stdin.write("\n");
      const [kilobytes] = await once(stdout, "data");
      return Number.parseInt(kilobytes, 10) / 1024;
    },
    stop: () => stdin.end(),
  };
}

export const suite: Suite = {
  about: "one popcade under 1,000 rooms of four bots: delay and memory (ROOMS=, MINUTES=)",
  async run() {
    // This process's marking threads would take the cores from the relay, as no real player's can.
    setFlagsFromString("--no-concurrent-marking");
    const recordings = CONTESTS.map(record);
    const { url, pid, stop } = await startServing([process.execPath, join(DIST, "cli.js")]);
    const tally: Tally = { isRunning: true, messages: 0, matches: 0, drops: 0, delaysNs: createHistogram() };
    const memory = watchMemory(pid);
    const stallsNs = monitorEventLoopDelay();
    stallsNs.enable();
    const rows: Row[] = [];
    try {
      for (const index of range(ROOMS)) {
        const [sockets] = await Promise.all([openRoom(url, index, tally), sleep(OPENING_GAP_MS)]);
        playRoom(sockets, recordings[index % recordings.length], tally);
      }
      for (const minute of range(MINUTES)) {
        tally.messages = 0;
        tally.delaysNs.reset();
        stallsNs.reset();
        await sleep(60_000);
        const megabytes = await memory.megabytes();
        const { messages, matches, drops, delaysNs } = tally;
        if (delaysNs.count === 0) throw new Error("The relay passed nothing on.");
        const slowMs = delaysNs.percentile(99) / NS_A_MS;
        rows.push({
          Minute: minute + 1,
          Matches: matches,
          Drops: drops,
          "Messages a second": messages / 60,
          "Delay ms": delaysNs.percentile(50) / NS_A_MS,
          "99%": slowMs,
          Target: atMost(slowMs, TARGET.delayMs),
          Worst: delaysNs.max / NS_A_MS,
          "Bots' longest stall": stallsNs.max / NS_A_MS,
          MB: megabytes,
          "Memory target": atMost(megabytes, TARGET.megabytes),
        });
      }
    } finally {
      tally.isRunning = false;
      stallsNs.disable();
      memory.stop();
      await stop();
      setFlagsFromString("--concurrent-marking");
    }
    printTable(`${ROOMS} rooms of ${SEATS}, on loopback`, rows);
  },
};
