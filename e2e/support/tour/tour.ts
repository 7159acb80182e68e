import { ROUTES } from "../playing.ts";
import { carnivalLeg } from "./balloons.ts";
import { puzzlesLeg } from "./blitz.ts";
import { dailyLeg } from "./daily.ts";
import { dropLeg, lessonsLeg } from "./drop.ts";
import { gameLeg } from "./every-game.ts";
import { expeditionLeg } from "./fenceline.ts";
import { matchesLeg } from "./matches.ts";
import { roomsLeg } from "./rooms.ts";
import { shellLeg } from "./shell.ts";
import type { Leg } from "./visitor.ts";

/** Every screen, dialog and card, in legs that each start from empty storage. A new screen joins one, or adds one. */
export const TOUR: Readonly<Record<string, Leg>> = {
  shell: shellLeg,
  daily: dailyLeg,
  ...Object.fromEntries(ROUTES.map((route) => [route, gameLeg(route)])),
  "blitz puzzles": puzzlesLeg,
  "balloons carnival": carnivalLeg,
  "drop boards": dropLeg,
  "drop lessons": lessonsLeg,
  matches: matchesLeg,
  rooms: roomsLeg,
  "fenceline expedition": expeditionLeg,
};
