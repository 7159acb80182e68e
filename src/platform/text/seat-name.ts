import type { Entrant } from "../../core/match/match.ts";
import { RECORDING } from "../../core/match/recording.ts";
import { STRENGTHS } from "../../core/paced-bot.ts";
import { common } from "./en.ts";
import type { GameText } from "./game-text.ts";

function givenName({ opponents = {} }: GameText, { name, bot }: Entrant, seat: number): string {
  if (bot === undefined) return name || common.seats.person({ number: seat + 1 });
  if (bot === RECORDING) return common.seats.recording();
  if (Object.hasOwn(opponents, bot)) return opponents[bot].name();
  const strength = STRENGTHS.find((known) => known === bot);
  return strength ? common.seats.racers[strength]() : common.seats.computer();
}

/** What a seat of a match is called, on the page and on the command line alike. Namesakes after the first are numbered. */
export function seatName(text: GameText, seats: readonly Entrant[], seat: number): string {
  const names = seats.slice(0, seat + 1).map((entrant, index) => givenName(text, entrant, index));
  const name = names[seat];
  const number = names.filter((other) => other === name).length;
  return number > 1 ? common.seats.namesake({ name, number }) : name;
}
