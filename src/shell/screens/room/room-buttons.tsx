import type { JSX } from "preact";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { roomText } from "../../text/room.ts";
import { useRooms } from "../services.ts";

/** The ways into a room, where the page has a relay. */
export function RoomButtons({ game }: { game: Game }): JSX.Element | null {
  const { hasRelay, open, join } = useRooms();
  if (!hasRelay) return null;
  return (
    <>
      <Button icon={ICONS.globe} label={roomText.online()} note={roomText.aboutOnline()} onClick={() => open(game)}>
        {roomText.online()}
      </Button>
      <Button icon={ICONS.link} onClick={() => join()}>
        {roomText.join()}
      </Button>
    </>
  );
}
