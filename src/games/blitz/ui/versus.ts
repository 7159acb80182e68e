import type { Versus } from "../../../platform/game.ts";
import { LADDER, type OpponentId } from "../bot/ladder.ts";
import { createPacedBot } from "../bot/paced.ts";
import { HANDICAPS, type Options } from "../rules/options.ts";
import { text } from "../text/en.ts";
import { faceOf } from "../view/faces/face.ts";

export const versus: Versus<Options> = {
  options: { mode: "versus" },
  handicaps: Object.fromEntries(
    HANDICAPS.map((handicap) => [handicap, { name: text.handicaps[handicap], options: { mode: "versus", handicap } }]),
  ),
  ladder: (Object.keys(LADDER) as OpponentId[]).map((id) => ({
    id,
    ...text.opponents[id],
    face: faceOf(id),
    createBot: (seed) => createPacedBot(LADDER[id], seed),
  })),
};
