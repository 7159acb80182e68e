import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { MAX_NAME_LENGTH, MAX_SEATS } from "../../../core/match/match.ts";
import { STRENGTHS } from "../../../core/paced-bot.ts";
import { leaderOf, type Member, mayRemove, playersOf, type RoomView } from "../../../core/room/protocol.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { type Contest, entrantsOf } from "../../play/room/contest.ts";
import { isLeader, isMatchOn, memberName, ownMember } from "../../play/room/standing.ts";
import type { Visit } from "../../play/room/visit.ts";
import { matchText } from "../../text/match.ts";
import { roomText } from "../../text/room.ts";
import { Face, seatColours } from "../match/face.tsx";
import { useRooms } from "../services.ts";

export interface RoomProps {
  visit: Visit;
  view: RoomView;
  contest: Contest;
}

type Status = "away" | "playing" | "watching" | "opener" | "ready" | "notReady";

function statusOf({ visit, view: { members } }: RoomProps, member: Member): Status {
  if (!member.isHere) return "away";
  if (isMatchOn(visit))
    return visit.match.value?.lineup.seats.some(({ id }) => id === member.id) ? "playing" : "watching";
  if (member === leaderOf(members)) return "opener";
  if (!playersOf(members).includes(member)) return "watching";
  return member.isReady ? "ready" : "notReady";
}

function Row({ member, ...room }: RoomProps & { member: Member }): JSX.Element {
  const { visit, view, contest } = room;
  const players = playersOf(view.members);
  const seat = players.indexOf(member);
  const name = memberName(contest, view, member);
  const status = statusOf(room, member);
  const bot = seat < 0 ? member.bot : entrantsOf(contest, players)[seat].bot;
  const row = useRef<HTMLLIElement>(null);

  function remove(): void {
    visit.say({ type: "remove", member: member.id });
    // The button goes with its row, and would take the focus along.
    row.current?.parentElement?.focus({ preventScroll: true });
  }

  return (
    <li ref={row} style={seat < 0 ? undefined : seatColours(seat)} data-status={status}>
      <Face game={contest.game} bot={bot} mood={status === "ready" || status === "opener" ? "won" : "calm"} />
      <div>
        <b>{member.id === view.you ? roomText.people.you({ name }) : name}</b>
        <span class="note">{member.bot ? matchText.strengths[member.bot]() : roomText.people[status]()}</span>
      </div>
      {member.wins > 0 && <span class="wins">{roomText.people.wins({ count: member.wins })}</span>}
      {isLeader(view) && mayRemove(ownMember(view), member) && (
        <IconButton icon={ICONS.close} label={roomText.people.remove({ name })} onClick={remove} />
      )}
    </li>
  );
}

/** It is sent when the typing is done, and remembered for the next room. */
function OwnName({ view }: Pick<RoomProps, "view">): JSX.Element {
  const { rename } = useRooms();
  return (
    <label class="own-name">
      {roomText.people.name()}
      <input
        type="text"
        maxLength={MAX_NAME_LENGTH}
        autocomplete="nickname"
        enterKeyHint="done"
        placeholder={roomText.people.optional()}
        defaultValue={ownMember(view).name ?? ""}
        onChange={({ currentTarget }) => rename(currentTarget.value.trim())}
      />
    </label>
  );
}

export function Members(room: RoomProps): JSX.Element {
  const { visit, view } = room;
  const isFull = playersOf(view.members).length >= MAX_SEATS;
  return (
    <section class="panel stack members" aria-label={roomText.people.heading()}>
      <OwnName view={view} />
      <ul aria-live="polite" tabIndex={-1}>
        {view.members.map((member) => (
          <Row key={member.id} member={member} {...room} />
        ))}
      </ul>
      {isLeader(view) && (
        <div class="add-bot">
          <span class="muted note">{roomText.people.addBot()}</span>
          {STRENGTHS.map((bot) => (
            <Button
              key={bot}
              label={roomText.people.add[bot]()}
              disabled={isFull}
              onClick={() => visit.say({ type: "addBot", bot })}
            >
              {matchText.strengths[bot]()}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
