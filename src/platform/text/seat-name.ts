import type { Entrant } from "../../core/match/match.ts";
import { RECORDING } from "../../core/match/recording.ts";
import { STRENGTHS } from "../../core/paced-bot.ts";
import { common } from "./en.ts";
import type { GameText } from "./game-text.ts";

/** What a seat of a match is called, on the page and on the command line alike. */
export function seatName({ opponents = {} }: GameText, seats: readonly Entrant[], seat: number): string {
  const { name, bot } = seats[seat];
  if (bot === undefined) return name || common.seats.person({ number: seat + 1 });
  if (bot === RECORDING) return common.seats.recording();
  if (Object.hasOwn(opponents, bot)) return opponents[bot].name();
  const strength = STRENGTHS.find((known) => known === bot);
  return strength ? common.seats.racers[strength]() : common.seats.computer();
}
