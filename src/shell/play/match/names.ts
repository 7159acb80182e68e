import type { MatchSetup } from "../../../core/match/match.ts";
import type { Game } from "../../../platform/game.ts";
import { listText } from "../../../platform/text/language.ts";
import { seatName } from "../../../platform/text/seat-name.ts";
import { modeFor } from "../../data/modes.ts";
import { matchText } from "../../text/match.ts";
import type { Table } from "./table.ts";

/** The seat of a person who is alone at this device. */
export function ownSeat({ places }: Pick<Table, "places">): number | undefined {
  const [first, second] = places;
  return first.isHere && !second.isHere ? first.seat : undefined;
}

/** For a label. A sentence needs its own wording for `own`. */
export const seatLabel = (game: Game, { seats }: MatchSetup, seat: number, own?: number): string =>
  seat === own && !seats[seat].name ? matchText.you() : seatName(game.text, seats, seat);

/** A few words that tell one match from another. */
export function matchName(game: Game, { seats }: MatchSetup): string {
  const kind = matchText.kinds[modeFor(game, seats[0].options).rules.exchange ? "versus" : "race"]();
  const names = seats.map((_, seat) => seatName(game.text, seats, seat));
  const [one, other] = names;
  const isOwnAgainstBot = seats.length === 2 && !seats[0].bot && !seats[0].name && seats[1].bot;
  if (isOwnAgainstBot) return matchText.ownName({ kind, other });
  return matchText.name({ kind, seats: names.length === 2 ? matchText.pair({ one, other }) : listText(names) });
}
