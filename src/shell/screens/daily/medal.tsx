import type { JSX } from "preact";
import { MEDALS, type Medal, medalFor, type Targets } from "../../../core/medals.ts";
import type { Result } from "../../../core/result.ts";
import type { Game } from "../../../platform/game.ts";
import { numberText } from "../../../platform/text/language.ts";
import { hasRulesOf } from "../../data/daily/challenge.ts";
import type { MedalTargets } from "../../play/daily/medal-targets.ts";
import { dailyText } from "../../text/daily.ts";
import type { Award } from "../services.ts";
import { Coin } from "./coin.tsx";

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
