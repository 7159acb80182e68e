import type { BossId, Enemy, Power } from "../state.ts";
import { cellsOf } from "./map-format.ts";
import { MAP_IDS, type MapId, mapOf } from "./maps.ts";

export type Lesson = Enemy | Power | BossId | "wasp" | "spitter" | "stars" | "parting" | "caging";

function thingsOn(id: MapId): Lesson[] {
  const map = mapOf(id);
  const flyers = cellsOf(map, "flyer").length;
  const things: (Lesson | false)[] = [
    map.boss ?? "pterodactyl",
    "stars",
    map.crawlers > 0 && "crawler",
    map.fuse && "fuse",
    flyers > 1 && "parting",
    flyers > 2 && "caging",
    ...map.pieces.map(({ piece }) => piece !== "flyer" && piece),
  ];
  return [...new Set(things)].filter((thing) => thing !== false);
}

/** What a map has that none before it had. */
export function lessonsOn(id: MapId): Lesson[] {
  const known = MAP_IDS.slice(0, MAP_IDS.indexOf(id)).flatMap(thingsOn);
  return thingsOn(id).filter((thing) => !known.includes(thing));
}
