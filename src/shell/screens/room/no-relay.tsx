// `#rooms` and `#room-buttons` in a page that has no relay, which so holds neither the code nor the words of rooms.
import type { JSX } from "preact";
import { doorText } from "../../text/room-door.ts";
import { Door, RoomMenu } from "./frame.tsx";

export const createRooms = (): undefined => undefined;

export const RoomButtons = (): null => null;

export const RoomScreen = (): JSX.Element => (
  <RoomMenu>
    <Door>
      <p role="alert">{doorText.troubles.noRelay()}</p>
    </Door>
  </RoomMenu>
);
