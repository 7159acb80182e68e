import type { JSX } from "preact";
import { MEDALS, type Medal, medalFor, type Targets } from "../../../core/medals.ts";
import type { Result } from "../../../core/result.ts";
import type { Game } from "../../../platform/game.ts";
import { numberText } from "../../../platform/text/language.ts";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { hasRulesOf } from "../../data/daily/challenge.ts";
import type { MedalTargets } from "../../play/daily/medal-targets.ts";
import { dailyText } from "../../text/daily.ts";

/** A medal, a daily that is `done` without one, or one that is still `open`. */
export type Award = Medal | "done" | "open";

/** Each has a mark of its own, for those who cannot tell the metals apart. */
const MARKS: Record<Award, string> = {
  gold: ICONS.star,
  silver: "m12 4.5 6 7.5-6 7.5L6 12Z",
  bronze: "M12 7.5a4.5 4.5 0 1 0 .01 0Z",
  done: ICONS.check,
  open: ICONS.play,
};

export function Coin({ award }: { award: Award }): JSX.Element {
  return (
    <svg class="coin" data-award={award} viewBox="-8 -8 40 40" aria-hidden="true">
      <circle cx="12" cy="12" r="18.5" />
      {isMedal(award) && <path class="glint" d="M-1 8A13.6 13.6 0 0 1 8-1" />}
      <path d={MARKS[award]} />
    </svg>
  );
}

const isMedal = (award: Award): award is Medal => award !== "done" && award !== "open";

export const awardName = (award: Award): string | undefined => (isMedal(award) ? dailyText.medals[award]() : undefined);

/** A daily that was played in an ordinary mode has no targets. */
export const targetsFor = (
  targetsOf: MedalTargets,
  game: Game,
  day: string,
  played: Pick<Result, "options" | "version">,
): Targets | undefined => (hasRulesOf(game, day, played) ? targetsOf(game, day) : undefined);

export function awardOf(targetsOf: MedalTargets, game: Game, result: Result | undefined): Award {
  if (!result?.daily) return "open";
  const targets = targetsFor(targetsOf, game, result.daily, result);
  return (targets && medalFor(targets, result.score, result.help)) ?? "done";
}

/** The three medals with their scores. Given an award, those above it are dimmed. */
export function TargetList({ targets, award }: { targets: Targets | undefined; award?: Award }): JSX.Element {
  return (
    <dl class="targets" aria-busy={!targets}>
      {MEDALS.map((medal, rank) => (
        <div key={medal} data-missed={award && rank > MEDALS.indexOf(award as Medal) ? "" : undefined}>
          <dt>
            <Coin award={medal} />
            {dailyText.medals[medal]()}
          </dt>
          <dd>{targets ? numberText(targets[medal]) : "…"}</dd>
        </div>
      ))}
    </dl>
  );
}
