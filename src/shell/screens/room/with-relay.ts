// `#rooms` in a page that has a relay.
export { createRooms } from "../../play/room/rooms.ts";
export { RoomScreen } from "./room-screen.tsx";
