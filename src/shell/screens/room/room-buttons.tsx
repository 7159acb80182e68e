import type { JSX } from "preact";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { roomText } from "../../text/room.ts";
import { useRooms } from "../services.ts";

const GLOBE_ICON = "M12 3.5a8.5 8.5 0 1 0 .01 0M3.5 12h17M12 3.5c-5 4.5-5 12.5 0 17c5-4.5 5-12.5 0-17";

/** The ways into a room, where the page has a relay. */
export function RoomButtons({ game }: { game: Game }): JSX.Element | null {
  const { hasRelay, open, join } = useRooms();
  if (!hasRelay) return null;
  return (
    <>
      <Button icon={GLOBE_ICON} label={roomText.online()} note={roomText.aboutOnline()} onClick={() => open(game)}>
        {roomText.online()}
      </Button>
      <Button icon={ICONS.link} onClick={() => join()}>
        {roomText.join()}
      </Button>
    </>
  );
}
