import type { Game } from "../platform/game.ts";
import { listings } from "./listings.ts";

// A build of one game alone narrows this pattern to that game's folder.
const folders = import.meta.glob<Game>("./*/game.ts", { eager: true, import: "game" });

export const games: readonly Game[] = listings.map(({ id }) => folders[`./${id}/game.ts`]);
