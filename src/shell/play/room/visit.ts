import { batch, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Choice,
  type Entry,
  type Notice,
  PROTOCOL,
  type Request,
  type RoomView,
} from "../../../core/room/protocol.ts";
import type { Trouble } from "../../text/room.ts";
import { type Contest, editionOf, findContest } from "./contest.ts";
import type { Line, Listener } from "./line.ts";
import { createLiveMatch, type LiveMatch } from "./live-match.ts";

/** How many attempts in a row may fail: a few seconds' worth at the door, and about a minute's once inside. */
const MAX_DROPS = { outside: 4, inside: 30 };

export interface VisitStart {
  code: string;
  contests: readonly Contest[];
  /** With it, the room is opened if it does not exist. */
  opening?: Choice | undefined;
  dial(listener: Listener): Line;
  nowMs(): number;
}

/** This page's stay in one room. */
export interface Visit {
  code: string;
  /** The latest, which stays while the connection is being mended. */
  view: ReadonlySignal<RoomView | undefined>;
  /** The latest, over or not. */
  match: ReadonlySignal<LiveMatch | undefined>;
  isConnected: ReadonlySignal<boolean>;
  /** Why it has stopped trying. */
  trouble: ReadonlySignal<Trouble | undefined>;
  say(request: Request): void;
  /** Asks for the next match. */
  start(): void;
  /** After trouble. A room that has gone is opened again. */
  retry(): void;
  leave(): void;
}

export function createVisit({ code, contests, opening, dial, nowMs }: VisitStart): Visit {
  const view = signal<RoomView>();
  const match = signal<LiveMatch>();
  const isConnected = signal(false);
  const trouble = signal<Trouble>();
  let drops = 0;
  /** The log comes before the view, which says whose page this is. */
  let unread: Entry[] = [];

  function ticket(): Record<string, string> {
    const known = match.peek();
    const place = known && { match: known.lineup.id, heard: String(known.referee.heard()) };
    return { protocol: String(PROTOCOL), edition: editionOf(contests), ...opening, ...place };
  }

  function read(entries: Entry[], you: number): void {
    const [first] = entries;
    if (first?.[1] !== "start") {
      match.peek()?.hear(entries);
      return;
    }
    const contest = findContest(contests, first[2].choice);
    const begun = contest && createLiveMatch(contest, first[2], you, nowMs);
    begun?.hear(entries.slice(1));
    match.value = begun;
  }

  function take(latest: RoomView): void {
    view.value = latest;
    if (!isConnected.peek()) {
      // Somebody may have opened the room again, after a restart that this page did not see.
      if (latest.atMs === undefined) match.value = undefined;
      read(unread.splice(0), latest.you);
      match.peek()?.rejoin();
      opening = undefined;
      drops = 0;
      isConnected.value = true;
    }
    if (latest.atMs !== undefined) match.peek()?.setClock(latest.atMs);
  }

  function giveUp(cause: Trouble): void {
    line.close();
    isConnected.value = false;
    trouble.value = cause;
  }

  function onNotice(notice: Notice): void {
    const inside = view.peek();
    if (typeof notice === "string") {
      if (!inside || notice !== "busy") giveUp(inside && notice === "unknown" ? "lost" : notice);
    } else if (!Array.isArray(notice)) take(notice);
    else if (inside && isConnected.peek()) read(notice, inside.you);
    else unread = notice;
  }

  const listener: Listener = {
    ticket,
    onNotice: (notice) => batch(() => onNotice(notice)),
    onDrop() {
      unread = [];
      isConnected.value = false;
      if (++drops >= MAX_DROPS[view.peek() ? "inside" : "outside"]) giveUp("down");
    },
  };
  let line = dial(listener);

  return {
    code,
    view,
    match,
    isConnected,
    trouble,
    say: (request) => line.say(request),
    start: () => line.say({ type: "start", after: match.peek()?.lineup.id }),
    retry() {
      if (!trouble.peek()) return;
      opening ??= view.peek()?.choice;
      drops = 0;
      batch(() => {
        view.value = match.value = trouble.value = undefined;
      });
      line = dial(listener);
    },
    leave() {
      line.say({ type: "leave" });
      line.close();
    },
  };
}
