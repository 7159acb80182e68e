import type { JSX } from "preact";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { roomText } from "../../text/room.ts";
import { useRooms } from "../services.ts";

/** The ways into a room. */
export function RoomButtons({ game }: { game: Game }): JSX.Element {
  const { open, join } = useRooms();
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
