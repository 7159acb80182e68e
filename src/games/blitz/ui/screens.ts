import type { Lobby } from "../../../platform/game.ts";
import type { Options } from "../rules/options.ts";

export const MAP_SCREEN = "puzzles";
export const EDITOR_SCREEN = "editor";

export interface LobbyProps {
  lobby: Lobby<Options>;
}
