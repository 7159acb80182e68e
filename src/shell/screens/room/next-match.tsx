import type { JSX } from "preact";
import { leaderOf, mayStart, playersOf } from "../../../core/room/protocol.ts";
import { PATIENCE_SECONDS } from "../../../core/room/referee.ts";
import { listText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Toggle } from "../../../platform/ui/fields.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import type { Contest } from "../../play/room/contest.ts";
import { isLeader, isMatchOn, memberName, ownMember, unready } from "../../play/room/standing.ts";
import { matchText } from "../../text/match.ts";
import { roomText } from "../../text/room.ts";
import { Cover } from "../cover.tsx";
import { useRooms } from "../services.ts";
import type { RoomProps } from "./members.tsx";

const contestName = ({ game, choice }: Contest): string =>
  roomText.match.choice({ game: game.text.title(), kind: matchText.kinds[choice.kind]() });

/** What keeps the next match from starting. */
export function holdUp({ visit, view, contest }: RoomProps): string | undefined {
  const leader = leaderOf(view.members);
  const names = unready(view).map((member) => memberName(contest, view, member));
  if (!visit.isConnected.value) return roomText.reconnecting();
  if (isMatchOn(visit)) return roomText.match.isOn();
  if (playersOf(view.members).length < 2) return roomText.match.needsPlayers();
  if (names.length > 0) return roomText.match.waitingFor({ names: listText(names) });
  return leader && !isLeader(view)
    ? roomText.match.waitingForStart({ name: memberName(contest, view, leader) })
    : undefined;
}

export function GameChoice({ visit, view, contest }: RoomProps): JSX.Element {
  const { contests } = useRooms();
  return (
    <section class="panel room-game" aria-label={roomText.match.game()}>
      <Cover key={contest.game.id} game={contest.game} />
      {isLeader(view) ? (
        <select
          aria-label={roomText.match.game()}
          value={contests.indexOf(contest)}
          onChange={({ currentTarget }) =>
            visit.say({ type: "choose", choice: contests[currentTarget.selectedIndex].choice })
          }
        >
          {contests.map((one, index) => (
            <option key={one} value={index}>
              {contestName(one)}
            </option>
          ))}
        </select>
      ) : (
        <h2>{contestName(contest)}</h2>
      )}
      <p class="muted note">{roomText.match.about[contest.choice.kind]()}</p>
    </section>
  );
}

function NextStep({ visit, view }: RoomProps): JSX.Element {
  const { showMatch } = useRooms();
  if (isMatchOn(visit)) {
    const isSeated = visit.match.value?.seat !== undefined;
    return (
      <Button primary icon={isSeated ? ICONS.play : ICONS.watch} onClick={showMatch}>
        {isSeated ? roomText.match.return() : roomText.match.watch()}
      </Button>
    );
  }
  if (!isLeader(view)) {
    const setReady = (isReady: boolean): void => visit.say({ type: "ready", isReady });
    return <Toggle label={roomText.match.imReady()} value={ownMember(view).isReady} onChange={setReady} />;
  }
  const isPossible = visit.isConnected.value && mayStart(view.members);
  return (
    <Button primary icon={ICONS.play} disabled={!isPossible} onClick={visit.start}>
      {matchText.start()}
    </Button>
  );
}

export function StartBar(room: RoomProps): JSX.Element {
  const isMissed = isMatchOn(room.visit) && room.visit.match.value?.seat !== undefined;
  return (
    <div class="panel stack start-bar">
      <NextStep {...room} />
      <p class="muted note" role="status">
        {isMissed ? roomText.news.stepAway({ count: PATIENCE_SECONDS }) : holdUp(room)}
      </p>
    </div>
  );
}
