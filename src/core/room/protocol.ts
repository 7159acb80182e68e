import * as v from "valibot";
import { MAX_NAME_LENGTH, MAX_ROUNDS, MAX_SEATS, type Winner } from "../match/match.ts";
import { STRENGTHS, type Strength } from "../paced-bot.ts";
import { count, identifier, wholeNumber } from "../schemas.ts";
import { tidyName } from "../signed-runs.ts";

/** Raise it with any change to the messages, or to what the referee makes of a log. */
export const PROTOCOL = 1;

/** Why a relay sends a page away. It is a message, since a browser can be slow to pass on a close frame's reason. */
export type Refusal = "unknown" | "full" | "version" | "busy" | "removed" | "replaced" | "idle" | "limit";

const seat = wholeNumber(0, MAX_SEATS - 1);
const counts = v.array(wholeNumber(0, 0x7fff_ffff));
const choiceSchema = v.object({ game: identifier, kind: v.picklist(["versus", "race"]) });

/** What the room plays. Each page looks up the options for itself, so nobody can slip in their own. */
export type Choice = v.InferOutput<typeof choiceSchema>;

/** The query of a room's address. The seat's token travels apart, as the subprotocol, to stay out of access logs. */
export const ticketSchema = v.object({
  protocol: v.literal(String(PROTOCOL)),
  /** Stands for the page's rules. Everybody in a room has the same. */
  edition: identifier,
  /** With these, a room that does not exist is opened. */
  game: v.optional(choiceSchema.entries.game),
  kind: v.optional(choiceSchema.entries.kind),
  /** The match that the page knows, and how many entries of its log. */
  match: v.optional(identifier),
  heard: v.optional(v.pipe(v.string(), v.digits(), v.transform(Number)), "0"),
});

export type Ticket = v.InferOutput<typeof ticketSchema>;

const partSchema = v.pipe(
  v.strictTuple([seat, wholeNumber(0, MAX_ROUNDS - 1), count, counts, counts, v.array(seat), v.array(seat)]),
  v.check(([, , , actions, actionTicks]) => actions.length === actionTicks.length),
);

/** A stretch of one seat's round. */
export type Part = [
  seat: number,
  round: number,
  ticks: number,
  actions: number[],
  actionTicks: number[],
  targets: number[],
  sources: number[],
];

const name = v.pipe(v.string(), v.transform(tidyName), v.maxLength(MAX_NAME_LENGTH));

export const requestSchema = v.variant("type", [
  v.object({
    type: v.literal("moves"),
    match: identifier,
    heard: count,
    parts: v.pipe(v.array(partSchema), v.maxLength(MAX_SEATS)),
  }),
  v.object({ type: v.literal("result"), match: identifier, winner: v.nullable(seat) }),
  v.object({ type: v.literal("name"), name }),
  v.object({ type: v.literal("ready"), isReady: v.boolean() }),
  v.object({ type: v.literal("leave") }),
  v.object({ type: v.literal("choose"), choice: choiceSchema }),
  v.object({ type: v.literal("addBot"), bot: v.picklist(STRENGTHS) }),
  v.object({ type: v.literal("remove"), member: count }),
  // `after` names the latest match, so that a second press on a slow line starts nothing.
  v.object({ type: v.literal("start"), after: v.optional(identifier) }),
]);

/** All that a page can say to a relay. */
export type Request = v.InferOutput<typeof requestSchema>;

export interface Sitter {
  /** Members are numbered in the order in which they came. */
  id: number;
  name?: string | undefined;
  bot?: Strength | undefined;
}

export interface Lineup {
  id: string;
  seed: string;
  choice: Choice;
  seats: Sitter[];
}

/** A line of a match's log. It starts with the relay's time, in milliseconds since the first line. */
export type Entry =
  | [atMs: number, kind: "start", lineup: Lineup]
  /** `heard` is how many entries the sender had read. */
  | [atMs: number, kind: "moves", seat: number, heard: number, parts: Part[]]
  /** `bots` hands the bots to that seat. */
  | [atMs: number, kind: "away" | "back" | "left" | "bots", seat: number];

export interface Member extends Sitter {
  isHere: boolean;
  isReady: boolean;
  wins: number;
}

/** The room as one member sees it. It is sent after each change, and on joining after the log so far. */
export interface RoomView {
  you: number;
  members: Member[];
  choice: Choice;
  /** The time on the log's clock, once there has been a match. */
  atMs?: number | undefined;
  /** Where other devices find the site, for a page that knows only a loopback address. */
  site?: string | undefined;
}

/** All that a relay can say to a page. */
export type Notice = RoomView | Entry[] | Refusal;

/** The opener, or while the opener is away whoever came next. */
export const leaderOf = (members: readonly Member[]): Member | undefined =>
  members.find(({ isHere, bot }) => isHere && !bot);

/** Who would play the next match. The others watch. */
export const playersOf = (members: readonly Member[]): Member[] =>
  members.filter(({ isHere }) => isHere).slice(0, MAX_SEATS);

/** A stand-in for the opener cannot remove those who were there first. */
export const mayRemove = (leader: Sitter, other: Sitter): boolean => other.bot !== undefined || other.id > leader.id;

export function mayStart(members: readonly Member[]): boolean {
  const players = playersOf(members);
  const leader = leaderOf(players);
  return leader !== undefined && players.length > 1 && players.every((player) => player.isReady || player === leader);
}

/** The winner that most of the players report. It only feeds the tally: each page works out the result for itself. */
export function agreedWinner(reports: readonly Winner[]): Winner {
  return reports.find((winner) => reports.filter((other) => other === winner).length > reports.length / 2) ?? null;
}
