import type { Bindings, HibernatingSocket, ObjectState } from "./cloudflare-types.ts";
import { type Caller, networkOf, readCaller } from "./door.ts";
import { createRoom, type Home, type Peer, type Remains, type Room, refuse } from "./room.ts";

declare const WebSocketPair: new () => Record<0 | 1, HibernatingSocket>;

const NORMAL_CLOSURE = 1000;

const callerOf = ({ url, headers }: Request): Caller | number => readCaller(url, (name) => headers.get(name));

function upgrade({ token }: Caller, serve: (socket: HibernatingSocket) => void): Response {
  const { 0: webSocket, 1: socket } = new WebSocketPair();
  serve(socket);
  return new Response(null, { status: 101, webSocket, headers: { "Sec-WebSocket-Protocol": token } } as ResponseInit);
}

/** One table: the roster in row -1, and the log from row 0. It is made on the first write, so a wrong code stores nothing. */
function homeIn({ storage }: ObjectState): Home {
  function write(row: number, text: string): void {
    storage.sql.exec("CREATE TABLE IF NOT EXISTS room (row INTEGER PRIMARY KEY, text TEXT)");
    if (row === 0) storage.sql.exec("DELETE FROM room WHERE row > 0");
    storage.sql.exec("INSERT OR REPLACE INTO room VALUES (?, ?)", row, text);
  }
  return {
    nowMs: Date.now,
    randomBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    saveRoster: (roster) => write(-1, JSON.stringify(roster)),
    saveLine: (line, index) => write(index, line),
    erase: () => storage.deleteAll(),
    wakeAt: (timeMs) => storage.setAlarm(timeMs),
  };
}

function storedIn({ storage: { sql } }: ObjectState): Omit<Remains, "peers"> | undefined {
  if (sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'room'").toArray().length === 0) return undefined;
  const rows = sql.exec<{ text: string }>("SELECT text FROM room ORDER BY row").toArray();
  const [roster, ...lines] = rows.map(({ text }) => text);
  return { roster: JSON.parse(roster), lines };
}

/** The Durable Object of one room. It is made anew whenever it wakes, while its sockets stay open. */
export class RoomObject {
  readonly #state: ObjectState;
  readonly #peers = new WeakMap<HibernatingSocket, Peer>();
  readonly #room: Room;

  constructor(state: ObjectState) {
    this.#state = state;
    const stored = storedIn(state);
    const peers = state.getWebSockets().flatMap((socket) => {
      const member = socket.deserializeAttachment();
      return member === null ? [] : [[member, this.#peerOf(socket)] as const];
    });
    this.#room = createRoom(homeIn(state), stored && { ...stored, peers });
  }

  #peerOf(socket: HibernatingSocket): Peer {
    const peer: Peer = this.#peers.get(socket) ?? {
      send(text) {
        if (socket.readyState === WebSocket.OPEN) socket.send(text);
      },
      close() {
        socket.serializeAttachment(null);
        socket.close(NORMAL_CLOSURE);
      },
    };
    this.#peers.set(socket, peer);
    return peer;
  }

  fetch(request: Request): Response {
    const caller = callerOf(request) as Caller;
    return upgrade(caller, (socket) => {
      this.#state.acceptWebSocket(socket);
      const member = this.#room.join(this.#peerOf(socket), caller);
      if (member !== undefined) socket.serializeAttachment(member);
    });
  }

  webSocketMessage(socket: HibernatingSocket, message: string | ArrayBuffer): void {
    this.#room.receive(this.#peerOf(socket), message);
  }

  webSocketClose(socket: HibernatingSocket): void {
    const peer = this.#peerOf(socket);
    this.#room.drop(peer);
    // The page's close frame wants an answer.
    peer.close();
  }

  webSocketError(socket: HibernatingSocket): void {
    this.webSocketClose(socket);
  }

  alarm(): void {
    this.#room.wake();
  }
}

/** Cloudflare serves the site's files itself, and passes on only the requests that name none. */
export default {
  async fetch(request: Request, { ROOMS, JOINS }: Bindings): Promise<Response> {
    if (!request.headers.has("Upgrade")) return new Response("Not found\n", { status: 404 });
    const caller = callerOf(request);
    if (typeof caller === "number") return new Response(null, { status: caller });
    const { success } = await JOINS.limit({ key: networkOf(request.headers.get("CF-Connecting-IP") ?? "") });
    if (success) return ROOMS.getByName(caller.code).fetch(request);
    return upgrade(caller, (socket) => {
      socket.accept();
      refuse(socket, "busy");
    });
  },
};
