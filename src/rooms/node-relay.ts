import { randomBytes } from "node:crypto";
import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { type Caller, networkOf, readCaller } from "./door.ts";
import { LIMITS, PROCESS_LIMITS } from "./limits.ts";
import { createRoom, type Peer, type Room, refuse } from "./room.ts";

/** How often joins are counted afresh, and sockets are asked whether anybody is still there. */
const SWEEP_MS = 60_000;
const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

/** It never jumps, as the time of day can: a jump would put every seat ahead or behind. */
const nowMs = (): number => Math.round(performance.now());

interface Held {
  room: Room;
  logBytes: number;
  timer?: NodeJS.Timeout;
}

export interface RelayOptions {
  /** Where other devices find the site. */
  site?: string | undefined;
  limits?: typeof PROCESS_LIMITS;
}

/** A proxy on this machine is believed about who is calling: it adds that address last. */
function addressOf({ socket: { remoteAddress = "" }, headers }: IncomingMessage): string {
  const forwarded = LOOPBACK.test(remoteAddress) && headers["x-forwarded-for"];
  return forwarded ? String(forwarded).split(",").slice(-1)[0].trim() : remoteAddress;
}

/** Adds rooms, kept in memory, to a server. */
export function attachRelay(server: Server, { site, limits = PROCESS_LIMITS }: RelayOptions = {}): void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  const rooms = new Map<string, Held>();
  const joins = new Map<string, number>();
  const openSockets = new Map<string, number>();
  const unanswered = new WeakSet<WebSocket>();
  let logBytes = 0;

  function count(counts: Map<string, number>, network: string, change: number): number {
    const total = (counts.get(network) ?? 0) + change;
    if (total > 0) counts.set(network, total);
    else counts.delete(network);
    return total;
  }

  function setLogBytes(held: Held, bytes: number): void {
    logBytes += bytes - held.logBytes;
    held.logBytes = bytes;
  }

  function shedLargestLog(): void {
    if (logBytes <= limits.logBytes) return;
    [...rooms.values()].reduce((one, other) => (other.logBytes > one.logBytes ? other : one)).room.end("limit");
  }

  /** It is held on to only once it has something to save, so a wrong code costs nothing. */
  function roomFor(code: string): Room {
    const held: Held = rooms.get(code) ?? {
      logBytes: 0,
      room: createRoom({
        nowMs,
        randomBytes,
        saveRoster: () => rooms.set(code, held),
        saveLine: (line, index) => setLogBytes(held, line.length + (index > 0 ? held.logBytes : 0)),
        erase() {
          clearTimeout(held.timer);
          setLogBytes(held, 0);
          rooms.delete(code);
        },
        wakeAt(timeMs) {
          clearTimeout(held.timer);
          held.timer = setTimeout(held.room.wake, timeMs - nowMs()).unref();
        },
      }),
    };
    return held.room;
  }

  function connect(socket: WebSocket, caller: Caller, address: string): void {
    const network = networkOf(address);
    const peer: Peer = {
      site: LOOPBACK.test(address) ? site : undefined,
      send: (text) => (socket.bufferedAmount > limits.backlogBytes ? socket.terminate() : socket.send(text)),
      close: () => socket.close(),
    };
    const room = roomFor(caller.code);
    // `ws` closes a socket after any error, such as a message that is too long.
    socket.on("error", () => {});
    socket.on("pong", () => unanswered.delete(socket));
    socket.on("message", (data) => {
      room.receive(peer, String(data));
      shedLargestLog();
    });
    socket.on("close", () => {
      count(openSockets, network, -1);
      room.drop(peer);
    });
    const isBusy = [
      count(joins, network, 1) > LIMITS.joinsPerMinute,
      count(openSockets, network, 1) > limits.socketsPerAddress,
      sockets.clients.size > limits.sockets,
      rooms.size >= limits.rooms && !rooms.has(caller.code) && caller.ticket?.game,
    ].some(Boolean);
    if (isBusy) refuse(peer, "busy");
    else room.join(peer, caller);
  }

  server.on("upgrade", (request, stream, head) => {
    const { headers, url } = request;
    const caller = readCaller(`http://${headers.host}${url}`, (name) => headers[name]?.toString());
    if (typeof caller !== "number") {
      sockets.handleUpgrade(request, stream, head, (socket) => connect(socket, caller, addressOf(request)));
      return;
    }
    stream.on("error", () => {});
    stream.end(`HTTP/1.1 ${caller} ${STATUS_CODES[caller]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
  });

  const sweeping = setInterval(() => {
    joins.clear();
    for (const [index, socket] of [...sockets.clients].entries()) {
      // Spread out, since thousands of pings at once would hold up play.
      setTimeout(ping, (index / sockets.clients.size) * (SWEEP_MS / 2), socket).unref();
    }
  }, SWEEP_MS).unref();
  server.on("close", () => clearInterval(sweeping));

  function ping(socket: WebSocket): void {
    if (unanswered.has(socket)) socket.terminate();
    else socket.ping();
    unanswered.add(socket);
  }
}
