import type { Winner } from "../core/match/match.ts";
import { agreedWinner, type Choice, type Member, type Sitter } from "../core/room/protocol.ts";
import { LIMITS } from "./limits.ts";

export interface Enrolled extends Omit<Member, "isHere"> {
  /** A bot has none. */
  token?: string;
}

/** All that a room keeps beside its log. It is plain data, to be stored as JSON. */
export interface Roster {
  edition: string;
  choice: Choice;
  members: Enrolled[];
  nextId: number;
  /** The tokens of the last to be removed, who may not have been there to hear it. */
  barred: string[];
  changedAtMs: number;
  /** Of the latest match: when it began, and the winning seat as each member reported it. */
  startedAtMs: number;
  reports: Record<number, Winner>;
}

export const newRoster = (edition: string, choice: Choice): Roster => ({
  edition,
  choice,
  members: [],
  nextId: 0,
  barred: [],
  changedAtMs: 0,
  startedAtMs: 0,
  reports: {},
});

export function strike(roster: Roster, id: number): void {
  roster.members = roster.members.filter((member) => member.id !== id);
}

export function bar(roster: Roster, id: number): void {
  const token = roster.members.find((member) => member.id === id)?.token;
  if (token) roster.barred = [...roster.barred, token].slice(-LIMITS.members);
}

/** In a full room, a member who `mayGo` makes way. Returns undefined if none does. */
export function enrol(
  roster: Roster,
  who: Pick<Enrolled, "token" | "bot">,
  mayGo: (member: Enrolled) => boolean,
): Enrolled | undefined {
  if (roster.members.length >= LIMITS.members) {
    const gone = roster.members.findLast(mayGo);
    if (!gone) return undefined;
    strike(roster, gone.id);
  }
  const member = { ...who, id: roster.nextId++, isReady: true, wins: 0 };
  roster.members.push(member);
  return member;
}

/** A member's wins, with that of the latest match, in which these had the seats. */
export function winsOf({ reports }: Roster, { id, wins }: Enrolled, seats: readonly Sitter[]): number {
  const winner = agreedWinner(Object.values(reports));
  return wins + Number(winner !== null && seats[winner]?.id === id);
}
