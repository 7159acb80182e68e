import { leaderOf, type Member, playersOf, type RoomView } from "../../../core/room/protocol.ts";
import { common } from "../../../platform/text/en.ts";
import { seatName } from "../../../platform/text/seat-name.ts";
import { roomText } from "../../text/room.ts";
import { type Contest, entrantsOf } from "./contest.ts";
import type { Visit } from "./visit.ts";

/** A relay sends a view only to its members. */
export const ownMember = ({ members, you }: RoomView): Member => members.find(({ id }) => id === you) as Member;

export const isLeader = ({ members, you }: RoomView): boolean => leaderOf(members)?.id === you;

/** Those whom the leader is waiting for. */
export const unready = ({ members }: RoomView): Member[] =>
  playersOf(members).filter((player) => !player.isReady && player !== leaderOf(members));

/** A match that all its people have left has nobody to end it, and no longer counts. */
export function isMatchOn({ match, view }: Visit): boolean {
  const isSeated = ({ id }: Member): boolean => match.value?.lineup.seats.some((seat) => seat.id === id) === true;
  const hasPeople = view.value?.members.some((member) => member.isHere && !member.bot && isSeated(member));
  return hasPeople === true && match.value?.isOver.value === false;
}

/** What a member will be called in the next match. */
export function memberName(contest: Contest, { members }: RoomView, member: Member): string {
  const players = playersOf(members);
  const seat = players.indexOf(member);
  if (seat >= 0) return seatName(contest.game.text, entrantsOf(contest, players), seat);
  if (member.bot) return common.seats.racers[member.bot]();
  return member.name ?? roomText.people.guest();
}
