import { inTurn } from "../../../platform/text/language.ts";
import { type Cause, causeOf, costOf } from "../solver/review/findings.ts";
import type { Spot } from "../solver/review/spot.ts";
import { text } from "../text/en.ts";
import { colourName } from "./colours.ts";

function causeText(cause: Cause): string {
  const { causes } = text.review;
  if (!("colour" in cause)) return causes[cause.id]();
  const colour = colourName(cause.colour);
  return cause.id === "stranded" ? causes.stranded({ colour }) : causes[cause.id]({ ...cause, colour });
}

/** What the move that led to a spot cost, and why where that is clear. */
export function verdictOn(spot: Spot): string {
  const count = costOf(spot);
  const isProved = spot.before?.optimal;
  if (count === 0) return isProved ? text.review.bestMove() : text.review.goodMove();
  const cause = causeOf(spot);
  return inTurn(text.review[isProved && spot.optimal ? "cost" : "likelyCost"]({ count }), cause && causeText(cause));
}
