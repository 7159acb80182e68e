import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import type { MatchSession } from "../../play/match/match-session.ts";
import type { Place } from "../../play/match/table.ts";
import { ownMember } from "../../play/room/standing.ts";
import { matchText } from "../../text/match.ts";
import { roomText } from "../../text/room.ts";
import { MatchScreen } from "../match/match-screen.tsx";
import { useLauncher } from "../services.ts";
import type { RoomProps } from "./members.tsx";
import { holdUp } from "./next-match.tsx";

interface AbsenceProps extends Pick<RoomProps, "visit"> {
  place: Place;
  isFirst: boolean;
}

/** Over the field of a seat that is out of touch. The largest field also speaks for this page. */
function Absence({ visit, place, isFirst }: AbsenceProps): JSX.Element | null {
  if (isFirst && !visit.isConnected.value) {
    return (
      <p class="absence" role="status">
        {roomText.reconnecting()}
      </p>
    );
  }
  const isAway = !place.isHere && visit.match.value?.away.value[place.seat] && !place.isOut.value;
  return isAway ? <p class="absence">{roomText.people.away()}</p> : null;
}

function Rematch({ session, ...room }: RoomProps & { session: MatchSession }): JSX.Element {
  const { isReady } = ownMember(room.view);
  const { game, choice } = room.contest;
  const played = room.visit.match.value?.lineup.choice;
  const isChanged = played?.game !== choice.game || played.kind !== choice.kind;
  const next = roomText.match.next({ game: game.text.title(), kind: matchText.kinds[choice.kind]() });
  return (
    <>
      <Button primary icon={isReady ? ICONS.check : ICONS.restart} onClick={session.host.rematch}>
        {matchText.rematch()}
      </Button>
      <p class="muted note wide" role="status">
        {isChanged && <span class="next-game">{next}</span>}
        {isReady || !room.visit.isConnected.value ? holdUp(room) : null}
      </p>
    </>
  );
}

/** The match screen, with what a room adds to it. */
export function RoomMatch({ session, ...room }: RoomProps & { session: MatchSession }): JSX.Element {
  const { leave } = useLauncher();
  const key = useMemo(() => Symbol(), [session]);
  return (
    <MatchScreen
      key={key}
      session={session}
      inPlaceOfPause={<IconButton icon={ICONS.back} label={roomText.match.showRoom()} onClick={leave} />}
      overSeat={(place) => <Absence visit={room.visit} place={place} isFirst={place === session.table.places[0]} />}
      rematch={<Rematch session={session} {...room} />}
    />
  );
}
