import * as v from "valibot";
import { MAX_SEATS } from "../core/match/match.ts";
import { spell } from "../core/room/code.ts";
import {
  type Entry,
  leaderOf,
  type Member,
  mayRemove,
  mayStart,
  playersOf,
  type Refusal,
  type Request,
  type RoomView,
  requestSchema,
} from "../core/room/protocol.ts";
import { type Allowance, createAllowance } from "./allowance.ts";
import type { Caller } from "./door.ts";
import { LIMITS } from "./limits.ts";
import { type MatchLog, openLog } from "./match-log.ts";
import { bar, type Enrolled, enrol, newRoster, type Roster, strike, winsOf } from "./roster.ts";

/** One socket. */
export interface Peer {
  send(text: string): void;
  close(): void;
  /** See `RoomView.site`. */
  site?: string | undefined;
}

/** What a room needs from wherever it runs. */
export interface Home {
  nowMs(): number;
  randomBytes(length: number): Uint8Array;
  saveRoster(roster: Roster): void;
  /** The line with index 0 starts a new log. */
  saveLine(line: string, index: number): void;
  erase(): void;
  /** Asks for one call of `Room.wake`, in place of any that was asked for before. */
  wakeAt(timeMs: number): void;
}

/** What is left of a room that was put out of memory. */
export interface Remains {
  roster: Roster;
  lines: readonly string[];
  /** The sockets that are still open, by member. */
  peers: Iterable<readonly [number, Peer]>;
}

export interface Room {
  /** Returns the member that the peer now is. Without one, the peer has been closed. */
  join(peer: Peer, caller: Caller): number | undefined;
  /** What is no request is dropped. */
  receive(peer: Peer, message: string | ArrayBuffer): void;
  drop(peer: Peer): void;
  wake(): void;
  /** Sends everybody away, and erases the room. */
  end(refusal: Refusal): void;
}

export function refuse(peer: Peer, refusal: Refusal): void {
  peer.send(JSON.stringify(refusal));
  peer.close();
}

const ID_LENGTH = 13;
const messageSchema = v.pipe(v.string(), v.parseJson(), requestSchema);

/** The room behind one code, whether or not anybody has opened it yet. */
export function createRoom(home: Home, remains?: Remains): Room {
  const peers = new Map(remains?.peers);
  const allowances = new WeakMap<Peer, Allowance>();
  let roster = remains?.roster;
  let log: MatchLog | undefined = remains?.lines.length ? openLog(remains.lines, passOn) : undefined;

  const idOf = (peer: Peer): number | undefined => [...peers].find(([, other]) => other === peer)?.[0];
  const seatOf = (id: number): number => log?.lineup.seats.findIndex((sitter) => sitter.id === id) ?? -1;
  const matchMs = ({ startedAtMs }: Roster): number => home.nowMs() - startedAtMs;
  const mayGo = ({ id, bot }: Enrolled): boolean => !bot && !peers.has(id) && seatOf(id) < 0;

  const membersOf = (roster: Roster): Member[] =>
    roster.members.map((member) => {
      const { id, name, bot, isReady } = member;
      const wins = winsOf(roster, member, log?.lineup.seats ?? []);
      return { id, name, bot, isReady, wins, isHere: bot !== undefined || peers.has(id) };
    });

  function passOn(line: string): void {
    home.saveLine(line, (log?.lines.length ?? 1) - 1);
    const text = `[${line}]`;
    for (const peer of peers.values()) peer.send(text);
  }

  function note(roster: Roster, kind: "away" | "back" | "left", id: number): void {
    if (seatOf(id) >= 0) log?.note(matchMs(roster), kind, seatOf(id));
  }

  function endsAtMs({ changedAtMs, startedAtMs }: Roster): number {
    const activeAtMs = Math.max(changedAtMs, startedAtMs + (log?.lastMs() ?? 0));
    return activeAtMs + (peers.size > 0 ? LIMITS.idleMs : LIMITS.emptyMs);
  }

  function publish(roster: Roster): void {
    roster.changedAtMs = home.nowMs();
    home.saveRoster(roster);
    home.wakeAt(endsAtMs(roster));
    const shared = { members: membersOf(roster), choice: roster.choice, atMs: log && matchMs(roster) };
    for (const [you, peer] of peers) peer.send(JSON.stringify({ ...shared, you, site: peer.site } satisfies RoomView));
  }

  function disconnect(roster: Roster, id: number, refusal?: Refusal): void {
    const peer = peers.get(id);
    peers.delete(id);
    if (peer && refusal) refuse(peer, refusal);
    note(roster, "away", id);
  }

  function expel(roster: Roster, id: number): void {
    // A bot plays its match out.
    if (!log?.lineup.seats[seatOf(id)]?.bot) note(roster, "left", id);
    disconnect(roster, id, "removed");
    strike(roster, id);
  }

  function start(roster: Roster): void {
    const players = playersOf(membersOf(roster));
    for (const member of roster.members) {
      member.wins = winsOf(roster, member, log?.lineup.seats ?? []);
      if (!member.bot && players.some(({ id }) => id === member.id)) member.isReady = false;
    }
    roster.reports = {};
    roster.startedAtMs = home.nowMs();
    const [id, seed] = [1, 2].map(() => spell(home.randomBytes(ID_LENGTH)).toLowerCase());
    const seats = players.map(({ id, name, bot }) => ({ id, name, bot }));
    const line = JSON.stringify([0, "start", { id, seed, choice: roster.choice, seats }] satisfies Entry);
    log = openLog([line], passOn);
    passOn(line);
  }

  /** Requests that come too late, such as from one who has just stopped being the leader, do nothing. */
  function obey(roster: Roster, member: Enrolled, request: Request): void {
    if (request.type === "name") member.name = request.name || undefined;
    if (request.type === "ready") member.isReady = request.isReady;
    if (request.type === "leave") expel(roster, member.id);
    if (request.type === "result" && request.match === log?.lineup.id && seatOf(member.id) >= 0) {
      roster.reports[member.id] = request.winner;
    }

    const members = membersOf(roster);
    if (leaderOf(members)?.id !== member.id) return;
    if (request.type === "choose") roster.choice = request.choice;
    if (request.type === "start" && request.after === log?.lineup.id && mayStart(members)) start(roster);
    if (request.type === "addBot" && playersOf(members).length < MAX_SEATS) enrol(roster, { bot: request.bot }, mayGo);
    if (request.type === "remove" && members.some((other) => other.id === request.member && mayRemove(member, other))) {
      bar(roster, request.member);
      expel(roster, request.member);
    }
  }

  function isWithinLimits(peer: Peer, message: string | ArrayBuffer): boolean {
    const allowance = allowances.get(peer) ?? createAllowance(LIMITS.messagesPerSecond, LIMITS.messageBurst);
    allowances.set(peer, allowance);
    return (
      allowance(home.nowMs()) &&
      (typeof message === "string" ? message.length : message.byteLength) <= LIMITS.messageBytes
    );
  }

  function dismiss(roster: Roster, id: number): void {
    disconnect(roster, id, "limit");
    publish(roster);
  }

  function take(roster: Roster, member: Enrolled, request: Request): void {
    if (request.type !== "moves") {
      obey(roster, member, request);
      publish(roster);
    } else if (request.match === log?.lineup.id) {
      const seat = seatOf(member.id);
      if (seat < 0 || !log.addMoves(matchMs(roster), seat, request.heard, request.parts)) dismiss(roster, member.id);
    }
  }

  function admit({ token, ticket }: Caller): Enrolled | Refusal {
    if (!ticket) return "version";
    const { edition, game, kind } = ticket;
    if (game && kind) roster ??= newRoster(edition, { game, kind });
    if (!roster) return "unknown";
    if (roster.edition !== edition) return "version";
    if (roster.barred.includes(token)) return "removed";
    return roster.members.find((member) => member.token === token) ?? enrol(roster, { token }, mayGo) ?? "full";
  }

  function end(refusal: Refusal): void {
    const leaving = [...peers.values()];
    peers.clear();
    roster = log = undefined;
    for (const peer of leaving) refuse(peer, refusal);
    home.erase();
  }

  // A restart takes the sockets away without a word.
  for (const { id } of roster?.members ?? []) if (roster && !peers.has(id)) note(roster, "away", id);

  return {
    end,
    join(peer, caller) {
      const member = admit(caller);
      if (typeof member === "string") refuse(peer, member);
      if (typeof member === "string" || !roster) return undefined;
      disconnect(roster, member.id, "replaced");
      note(roster, "back", member.id);
      const missed = log?.lines.slice(caller.ticket?.match === log.lineup.id ? caller.ticket.heard : 0) ?? [];
      if (missed.length > 0) peer.send(`[${missed.join()}]`);
      peers.set(member.id, peer);
      publish(roster);
      return member.id;
    },
    receive(peer, message) {
      const id = idOf(peer);
      const member = roster?.members.find((one) => one.id === id);
      if (!roster || !member) return;
      if (!isWithinLimits(peer, message)) return dismiss(roster, member.id);
      const request = v.safeParse(messageSchema, message, { abortEarly: true });
      if (request.success) take(roster, member, request.output);
    },
    drop(peer) {
      const id = idOf(peer);
      if (!roster || id === undefined) return;
      disconnect(roster, id);
      publish(roster);
    },
    wake() {
      if (roster && home.nowMs() < endsAtMs(roster)) home.wakeAt(endsAtMs(roster));
      else end("idle");
    },
  };
}
