import ReconnectingSocket from "partysocket/ws";
import { spell, TOKEN_LENGTH } from "../../../core/room/code.ts";
import type { Notice, Request } from "../../../core/room/protocol.ts";

/** A relay answers everything. A socket that stays silent this long is dead, whatever the browser believes. */
const ANSWER_MS = 6000;

const RECONNECTING = {
  minReconnectionDelay: 400,
  maxReconnectionDelay: 2500,
  connectionTimeout: 8000,
  // Whatever was not sent is worked out afresh from the log.
  maxEnqueuedMessages: 0,
};

export interface Listener {
  /** Asked before each attempt. */
  ticket(): Record<string, string>;
  onNotice(notice: Notice): void;
  onDrop(): void;
}

/** A connection to one room, which mends itself until it is closed. */
export interface Line {
  say(request: Request): void;
  close(): void;
}

export const randomText = (length: number): string => spell(crypto.getRandomValues(new Uint8Array(length)));

/** It belongs to the tab: a reload keeps the seat, and a second tab is a second player. */
function tokenFor(code: string): string {
  const key = `popcade/room/${code}`;
  const fresh = randomText(TOKEN_LENGTH);
  try {
    sessionStorage[key] ??= fresh;
    return sessionStorage[key];
  } catch {
    return fresh;
  }
}

/** Returns the function that calls the room, as the same member each time. */
export function dialler(code: string): (listener: Listener) => Line {
  const token = tokenFor(code);
  return ({ ticket, onNotice, onDrop }) => {
    const address = (): string => new URL(`room/${code}?${new URLSearchParams(ticket())}`, location.href).href;
    const socket = new ReconnectingSocket(() => address().replace("http", "ws"), token, RECONNECTING);
    let watchdog: ReturnType<typeof setTimeout> | undefined;

    function standDown(): void {
      clearTimeout(watchdog);
      watchdog = undefined;
    }

    socket.onmessage = ({ data }) => {
      standDown();
      onNotice(JSON.parse(data));
    };
    socket.onclose = () => {
      standDown();
      onDrop();
    };
    return {
      say(request) {
        if (socket.send(JSON.stringify(request))) watchdog ??= setTimeout(() => socket.reconnect(), ANSWER_MS);
      },
      close() {
        standDown();
        socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  };
}
