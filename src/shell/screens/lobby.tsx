import { lengthOf, replay } from "../../core/replay.ts";
import { isPractice, newRun, withTurns } from "../../core/run.ts";
import type { Game, Lobby } from "../../platform/game.ts";
import { Dialog } from "../../platform/ui/dialog.tsx";
import { modeFor } from "../data/modes.ts";
import { withOptions } from "../data/settings.ts";
import { freshSeed } from "../play/fresh.ts";
import { text } from "../text/en.ts";
import { closeDialog, openDialog } from "./dialogs.ts";
import { useArchive, useLauncher, useMessages, useNavigation } from "./services.ts";
import { ShareButtons } from "./sharing/share-buttons.tsx";

function invite(game: Game, options: unknown): void {
  const invitation = newRun(modeFor(game, options).rules, { options, seed: freshSeed() });
  openDialog(
    <Dialog title={text.sharing.share()} onClose={closeDialog}>
      <p>{text.sharing.sendBoard()}</p>
      <ShareButtons run={invitation} score={0} message={text.sharing.invitation({ game: game.text.title() })} />
    </Dialog>,
  );
}

/** Makes what a game's own menu, screens and card are lent. */
export function useLobbies(): (game: Game) => Lobby<unknown> {
  const { store, history, saves, settings } = useArchive();
  const { route, go, up } = useNavigation();
  const { startNew, watch, review, viewer } = useLauncher();
  const { notify } = useMessages();
  return (game) => ({
    store,
    notify,
    get results() {
      return history.results.value.filter((result) => result.game === game.id);
    },
    get waitingBoard() {
      const run = saves.read(game.id, "puzzle")?.run;
      if (!run || isPractice(run.help)) return undefined;
      const { rules, board } = modeFor(game, run.options);
      return lengthOf(rules, run) > 0 ? board?.(run.options)?.id : undefined;
    },
    get isWaitingWon() {
      const run = saves.read(game.id, "puzzle")?.run;
      if (!run) return false;
      const { rules, isWinCertain } = modeFor(game, run.options);
      try {
        return isWinCertain?.(replay(rules, run).state) ?? false;
      } catch {
        // A damaged save is reported when it is continued.
        return false;
      }
    },
    get seed() {
      return route.value.seed;
    },
    start(options, { kind, practice, remember, ...rest } = {}) {
      const { seed = freshSeed() } = route.value;
      const onStart = remember ? () => settings.change(withOptions(settings.current.value, game, options)) : undefined;
      startNew(game, { options, seed, kind, help: practice ? ["practice"] : [] }, rest, onStart);
    },
    open: (screen) => go({ game: game.id, screen }),
    back: (screen) => up({ game: game.id, screen }),
    share: (options) => invite(game, options),
    review: (run) => review(game, run),
    watch(run, actions, skipped) {
      watch(game, { ...withTurns(run, actions), help: ["solver"] });
      if (skipped) viewer.value?.seek(skipped);
    },
  });
}

export const useLobby = (game: Game): Lobby<unknown> => useLobbies()(game);
