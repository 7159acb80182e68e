import type { Lobby } from "../../../platform/game.ts";
import { CAMPAIGN, type Collection } from "../data/collections.ts";
import { optionsFor } from "../levels/level.ts";
import type { PuzzleOptions } from "../rules/options.ts";
import { setBookmark } from "./bookmark.ts";
import { MAP_SCREEN } from "./screens.ts";

export function launch(lobby: Pick<Lobby<PuzzleOptions>, "start">, { id, levels }: Collection, index: number): void {
  setBookmark(id, index);
  const level = levels[index];
  const options = { ...optionsFor(level), ...(id !== CAMPAIGN && !level.title && { number: index + 1 }) };
  lobby.start(options, { kind: "puzzle", from: MAP_SCREEN });
}
