import { randomBytes } from "node:crypto";
import { WebSocket } from "ws";
import { CODE_LENGTH, spell, TOKEN_LENGTH } from "../../src/core/room/code.ts";
import { type Entry, type Notice, PROTOCOL, type Request, type RoomView } from "../../src/core/room/protocol.ts";

export const newCode = (): string => spell(randomBytes(CODE_LENGTH));

export interface Visit {
  token?: string;
  /** Added to the address's query, or put in place of what is there. */
  ticket?: Record<string, string>;
  origin?: string;
  /** The network address that it seems to come from, as a proxy would report it. */
  from?: string;
}

/** A bare client of a relay, for tests and benchmarks. */
export interface Guest {
  socket: WebSocket;
  token: string;
  /** The latest. */
  view?: RoomView;
  log: Entry[];
  /** The relay's refusal, or else the socket's close code or error. */
  ending?: string;
  say(request: Request): void;
  /** Waits for something to be true of what it has been told. */
  until(isSo: (guest: Guest) => unknown): Promise<Guest>;
}

export function dial(site: string, code: string, visit: Visit = {}): WebSocket {
  const { token = spell(randomBytes(TOKEN_LENGTH)), origin = new URL(site).origin, ticket, from } = visit;
  const query = new URLSearchParams({ protocol: String(PROTOCOL), edition: "test", ...ticket });
  const headers = from ? { "X-Forwarded-For": from, "CF-Connecting-IP": from } : {};
  return new WebSocket(`${site.replace("http", "ws")}room/${code}?${query}`, token, { origin, headers });
}

/** Resolves once the guest is in, or has been turned away. */
export function visit(site: string, code: string, options: Visit = {}): Promise<Guest> {
  const { token = spell(randomBytes(TOKEN_LENGTH)) } = options;
  const socket = dial(site, code, { ...options, token });
  const checks = new Set<() => void>();
  const guest: Guest = {
    socket,
    token,
    log: [],
    say: (request) => socket.send(JSON.stringify(request)),
    until: (isSo) =>
      new Promise((resolve) => {
        const check = (): void => {
          if (isSo(guest) && checks.delete(check)) resolve(guest);
        };
        checks.add(check);
        check();
      }),
  };

  function learn(news: Partial<Guest>): void {
    Object.assign(guest, news);
    for (const check of checks) check();
  }

  socket.on("message", (data) => {
    const notice: Notice = JSON.parse(String(data));
    if (typeof notice === "string") learn({ ending: notice });
    else learn(Array.isArray(notice) ? { log: [...guest.log, ...notice] } : { view: notice });
  });
  socket.on("error", ({ message }) => learn({ ending: message }));
  socket.on("close", (status) => learn({ ending: guest.ending ?? String(status) }));
  return guest.until(({ view, ending }) => view ?? ending);
}
