import { newRun, unplayed } from "../../core/run.ts";
import type { Game, Lobby } from "../../platform/game.ts";
import { Dialog } from "../../platform/ui/dialog.tsx";
import type { Arcade } from "../arcade.ts";
import { freshSeed, startNew, watchRun } from "../play/launcher.tsx";
import { ShareButtons } from "./sharing/share-buttons.tsx";

export function lobbyFor(arcade: Arcade, game: Game): Lobby<unknown> {
  const route = game.rules.game;
  return {
    store: arcade.store,
    get results() {
      return arcade.history.results().filter((result) => result.game === route);
    },
    start(options, { kind, practice, from } = {}) {
      const { seed = freshSeed() } = arcade.route.value;
      startNew(arcade, game, { options, seed, kind, help: practice ? ["practice"] : [] }, { from });
    },
    open: (screen) => arcade.go({ game: route, screen }),
    share(options) {
      const invitation = newRun(game.rules, { options, seed: freshSeed() });
      arcade.dialog.set(
        <Dialog title="Share" onClose={arcade.closeDialog}>
          <p>Send this board to a friend.</p>
          <ShareButtons run={invitation} score={0} message={`Try this ${game.title} board.`} />
        </Dialog>,
      );
    },
    watch(run, actions) {
      watchRun(arcade, game, {
        ...unplayed(run),
        help: ["solver"],
        actions: [...actions],
        actionTicks: actions.map(() => 0),
      });
    },
    notify: arcade.notice.set,
  };
}
