import * as v from "valibot";
import { range } from "../../src/core/numbers.ts";
import { type Random, randomBelow } from "../../src/core/random.ts";
import { type Request, ticketSchema } from "../../src/core/room/protocol.ts";
import { createRoom, type Home, type Peer } from "../../src/rooms/room.ts";
import type { Roster } from "../../src/rooms/roster.ts";
import type { Line, Listener } from "../../src/shell/play/room/line.ts";
import type { Timeline } from "./timeline.ts";

const REDIAL_MS = 500;

/** Each way. */
export interface Lag {
  delayMs: number;
  jitterMs: number;
}

/** One device's way to the relay. */
export interface Wire {
  dial(listener: Listener): Line;
  /** Breaks the connection, with whatever is on its way, and lets no other through for a while. */
  cut(forMs: number): void;
  /** Holds back one direction without breaking anything. */
  stall(direction: "up" | "down", forMs: number): void;
  /** Stands for a page that cheats. */
  tamper?(request: Request): Request;
}

/** The real room logic, at the far end of simulated connections. */
export interface Network {
  addWire(): Wire;
  /** Keeps only what the room has saved, as a Durable Object does. */
  restart(): void;
  /** How many messages the relay has been sent, and how many lines it has saved. */
  traffic: { messages: number; lines: number };
}

export function createNetwork(time: Timeline, random: Random, { delayMs, jitterMs }: Lag): Network {
  const wires: Wire[] = [];
  const traffic = { messages: 0, lines: 0 };
  const lines: string[] = [];
  let roster = "";
  const home: Home = {
    nowMs: () => Math.round(time.nowMs()),
    randomBytes: (length) => Uint8Array.from(range(length), () => randomBelow(random, 256)),
    saveRoster(latest) {
      roster = JSON.stringify(latest);
    },
    saveLine(line, index) {
      traffic.lines++;
      lines.splice(index, lines.length, line);
    },
    erase() {},
    wakeAt() {},
  };
  let room = createRoom(home);

  function addWire(): Wire {
    const token = `device ${wires.length}`;
    const freeAtMs = { up: 0, down: 0 };
    let cutUntilMs = 0;
    let open: { peer: Peer; redial(): void } | undefined;

    /** In order, as on a socket. */
    function carry(direction: "up" | "down", peer: Peer, arrive: () => void): void {
      freeAtMs[direction] = Math.max(freeAtMs[direction], time.nowMs() + delayMs + randomBelow(random, jitterMs + 1));
      time.at(freeAtMs[direction], () => open?.peer === peer && arrive());
    }

    function hangUp(): void {
      const [then, peer] = [room, open?.peer];
      open = undefined;
      if (peer) time.at(time.nowMs() + delayMs, () => then === room && room.drop(peer));
    }

    const wire: Wire = {
      dial({ ticket, onNotice, onDrop }) {
        let isClosed = false;
        function connect(): void {
          if (isClosed) return;
          const peer: Peer = { send: (text) => carry("down", peer, () => onNotice(JSON.parse(text))), close() {} };
          const caller = { code: "", token, ticket: v.parse(ticketSchema, ticket()) };
          open = { peer, redial };
          carry("up", peer, () => room.join(peer, caller));
        }
        function redial(): void {
          onDrop();
          time.at(Math.max(cutUntilMs, time.nowMs()) + REDIAL_MS, connect);
        }
        connect();
        return {
          say(request) {
            const peer = open?.peer;
            if (!peer) return;
            const text = JSON.stringify(wire.tamper?.(request) ?? request);
            traffic.messages++;
            carry("up", peer, () => room.receive(peer, text));
          },
          close() {
            isClosed = true;
            hangUp();
          },
        };
      },
      cut(forMs) {
        const redial = open?.redial;
        cutUntilMs = time.nowMs() + forMs;
        hangUp();
        redial?.();
      },
      stall(direction, forMs) {
        freeAtMs[direction] = Math.max(freeAtMs[direction], time.nowMs() + forMs);
      },
    };
    wires.push(wire);
    return wire;
  }

  return {
    traffic,
    addWire,
    restart() {
      for (const wire of wires) wire.cut(0);
      room = createRoom(home, { roster: JSON.parse(roster) as Roster, lines: [...lines], peers: [] });
    },
  };
}
