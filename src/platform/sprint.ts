import type { Racers } from "../core/paced-bot.ts";
import type { Sprint, Twist } from "./game.ts";
import { common } from "./text/en.ts";

interface SprintOptions<Id> {
  mode: "sprint";
  twist?: Id | undefined;
}

type TwistText<Id extends string> = Readonly<Record<Id, Omit<Twist<unknown>, "options">>>;

/** The `Game.sprint` of a game whose mode `sprint` takes the ID of a twist. */
export const sprintOf = <Id extends string>(
  twists: readonly Id[],
  words: TwistText<Id>,
  racers: Racers,
): Sprint<SprintOptions<Id>> => ({
  options: { mode: "sprint" },
  twists: twists.map((twist) => ({ ...words[twist], options: { mode: "sprint", twist } })),
  racers,
});

/** That mode's `Mode.name`. */
export const sprintName =
  <Id extends string>(words: TwistText<Id>) =>
  (options: SprintOptions<Id> | undefined): string =>
    options?.twist ? common.twistedSprint({ twist: words[options.twist].name() }) : common.sprint();
