import type { JSX } from "preact";
import type { Rules } from "../../core/rules.ts";
import { type Run, withTurns } from "../../core/run.ts";
import { fitToRules } from "../../core/run-codec.ts";
import { unpack } from "../../core/share-code.ts";
import type { Game, Review } from "../../platform/game.ts";
import { common } from "../../platform/text/en.ts";
import { IconButton } from "../../platform/ui/button.tsx";
import { ICONS } from "../../platform/ui/icon.tsx";
import { modeFor } from "../data/modes.ts";
import { REVIEW_SCREEN } from "../play/route.ts";
import { useLobby } from "./lobby.tsx";
import { useArchive, useLauncher, useNavigation } from "./services.ts";

/** A solver's own line has no review, and nor has a run that would give away a daily which can still count. */
export function useReviewOf(game: Game, run: Run | undefined): Review<unknown> | undefined {
  const { tries } = useArchive();
  if (run?.game !== game.id || run.actions.length === 0 || run.help.includes("solver")) return undefined;
  if (tries.spoiledBy(game.id, run.seed)) return undefined;
  const { review } = modeFor(game, run.options);
  return review?.accepts(run) ? review : undefined;
}

export async function prepareReview(ruleBooks: readonly Rules[], game: Game, link: string): Promise<void> {
  const shared = await unpack(link);
  if ("match" in shared || shared.run.game !== game.id) return;
  const { run } = fitToRules(ruleBooks, shared.run);
  await modeFor(game, run.options).review?.prepare(run);
}

interface RunProps {
  game: Game;
  run: Run;
}

export function ReviewButton({ game, run, label }: RunProps & { label?: string }): JSX.Element | null {
  const { review } = useLauncher();
  if (!useReviewOf(game, run)) return null;
  return <IconButton icon={ICONS.review} label={label ?? common.review()} onClick={() => review(game, run)} />;
}

export function ReviewScreen({ game, run, review }: RunProps & { review: Review<unknown> }): JSX.Element {
  const { takeOver } = useLauncher();
  const { back } = useNavigation();
  return (
    <review.Screen
      lobby={useLobby(game)}
      run={run}
      retry={(actions) => takeOver(game, withTurns(run, actions), { from: REVIEW_SCREEN, isTrial: true })}
      close={() => back({ game: game.id })}
    />
  );
}
