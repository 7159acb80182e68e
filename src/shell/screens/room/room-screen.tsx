import type { JSX } from "preact";
import { Page } from "../../../platform/ui/page.tsx";
import { findContest } from "../../play/room/contest.ts";
import { roomText } from "../../text/room.ts";
import { doorText } from "../../text/room-door.ts";
import { GameFrame } from "../game-frame.tsx";
import { useLauncher, useNavigation, useRooms } from "../services.ts";
import { MuteButton } from "../tool-buttons.tsx";
import { CodeForm, TurnedAway } from "./door.tsx";
import { Door, RoomMenu } from "./frame.tsx";
import { Invitation } from "./invitation.tsx";
import { Members, type RoomProps } from "./members.tsx";
import { GameChoice, StartBar } from "./next-match.tsx";
import { RoomMatch } from "./room-match.tsx";

function Inside(room: RoomProps): JSX.Element {
  const { visit, view, contest } = room;
  const { go } = useNavigation();
  const leave = (): void => go({ game: contest.game.id, screen: "together" });
  // Whoever came by the link has less use for it, and a phone shows little at once.
  const isOpener = view.members.find(({ bot }) => !bot)?.id === view.you;
  const invitation = <Invitation code={visit.code} game={contest.game} site={view.site} />;
  return (
    <Page title={doorText.title()} class="room-page" onBack={leave} backLabel={roomText.leave()} tools={<MuteButton />}>
      <div class="room-panels">
        {isOpener && invitation}
        <GameChoice {...room} />
        <Members {...room} />
        {!isOpener && invitation}
        <StartBar {...room} />
      </div>
    </Page>
  );
}

function Outside(): JSX.Element {
  const visit = useRooms().visit.value;
  const { screen } = useNavigation().route.value;
  if (!visit) return <CodeForm key={screen} typed={screen?.toUpperCase()} />;
  // A view of a game that this page lacks can only come from another version.
  const trouble = visit.trouble.value ?? (visit.view.value && "version");
  return trouble ? <TurnedAway trouble={trouble} visit={visit} /> : <p role="status">{roomText.connecting()}</p>;
}

function Menu({ room }: { room: RoomProps | undefined }): JSX.Element {
  return (
    <RoomMenu>
      {room ? (
        <Inside {...room} />
      ) : (
        <Door>
          <Outside />
        </Door>
      )}
    </RoomMenu>
  );
}

/** All that `#/room` and `#/room/CODE` show. */
export function RoomScreen(): JSX.Element {
  const {
    contests,
    visit: { value: visit },
  } = useRooms();
  const session = useLauncher().match.value;
  const view = visit?.trouble.value ? undefined : visit?.view.value;
  const contest = view && findContest(contests, view.choice);
  const room = visit && view && contest && { visit, view, contest };
  if (!room || !session) return <Menu room={room} />;
  const { game } = session.table;
  return <GameFrame key={game.id} game={game} matchScreen={<RoomMatch session={session} {...room} />} />;
}
