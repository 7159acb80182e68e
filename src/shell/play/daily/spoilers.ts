import type { Run } from "../../../core/run.ts";
import type { Game } from "../../../platform/game.ts";
import { dailyDateOf } from "../../data/daily/challenge.ts";
import type { RunKeeping } from "../../data/finish.ts";
import type { SpoilerQuestion } from "../questions.ts";

export interface Spoilers {
  /** Asks first if a seed would give away the deal of a daily that could still count. */
  mind(game: Game, shown: { seed: string }, proceed: () => void): void;
  /** The same for a run about to be played, unless it is that daily's own first try. */
  mindExtra(game: Game, run: Run, proceed: () => void): void;
}

interface Asking {
  ask(question: SpoilerQuestion): void;
  dismiss(): void;
  giveUp(game: Game, run: Run): void;
}

export function guardSpoilers({ saves, tries }: RunKeeping, { ask, dismiss, giveUp }: Asking): Spoilers {
  const tryUnderWay = (game: Game, day: string): Run | undefined =>
    saves
      .waiting(game.id)
      .map(({ run }) => run)
      .find((run) => dailyDateOf(run) === day && run.actions.length > 0 && !tries.isExtra(run));

  function mind(game: Game, { seed }: { seed: string }, proceed: () => void): void {
    const day = tries.spoiledBy(game.id, seed);
    if (!day) {
      proceed();
      return;
    }
    const goOn = (): void => {
      dismiss();
      const begun = tryUnderWay(game, day);
      if (begun) giveUp(game, begun);
      if (tries.isOpen(game.id, day)) tries.giveAway(game.id, day);
      proceed();
    };
    ask({ game, day, endsTry: tryUnderWay(game, day) !== undefined, goOn, dismiss });
  }

  return { mind, mindExtra: (game, run, proceed) => (tries.isExtra(run) ? mind(game, run, proceed) : proceed()) };
}
