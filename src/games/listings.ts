import type { Listing } from "../platform/game.ts";
import type { GameText } from "../platform/text/game-text.ts";

/** The games in the order of the home screen. */
const ROUTES = ["blitz", "balloons", "drop", "fenceline"];

// A build of one game alone narrows this pattern to that game's folder.
const catalogues = import.meta.glob<GameText>("./*/text/en.ts", { eager: true, import: "text" });

export const listings: readonly Listing[] = ROUTES.flatMap((id) => {
  const text = catalogues[`./${id}/text/en.ts`];
  return text ? { id, text, twists: Object.values(text.twists ?? text.sprint?.twists ?? {}) } : [];
});
