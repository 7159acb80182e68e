import { factorFor } from "../rules/points.ts";
import { popsLeft, type State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { colourName } from "./colours.ts";

/** The line above a board that has a target, or a rule of its own. A run has one always, or never. */
export function bannerText(state: State): string | undefined {
  const { house = {}, streak, targets } = state;
  if (targets) return text.banner.target({ target: targets[2] });
  if (house.pops) return text.banner.popsLeft({ count: popsLeft(state) });
  if (house.prized) return text.banner.prized({ factor: house.prized.factor });
  if (house.pointsPerColumn) return text.banner.columns({ points: house.pointsPerColumn });
  if (!house.longestStreak) return undefined;
  if (streak.length === 0) return text.banner.noStreak();
  return text.banner.streak({ colour: colourName(streak.colour), factor: factorFor(state, streak.colour) });
}
