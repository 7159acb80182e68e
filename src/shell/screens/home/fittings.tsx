import type { JSX } from "preact";
import { starsOn, stopsOf } from "../../../platform/campaign/progress.ts";
import { StarTotal } from "../../../platform/campaign/stars.tsx";
import type { Game } from "../../../platform/game.ts";
import { ImportDialog } from "../../../platform/ui/import-dialog.tsx";
import { findGame } from "../../data/modes.ts";
import { text } from "../../text/en.ts";
import { bestIn } from "../best.ts";
import { Cover } from "../cover.tsx";
import { brief } from "../daily/briefing.tsx";
import { awardOf } from "../daily/medal.tsx";
import { summarise } from "../daily/summary.tsx";
import { closeDialog, openDialog } from "../dialogs.ts";
import { useOpenText } from "../opening.ts";
import type { Rest, Services } from "../services.ts";
import { SettingsDialog } from "../settings/settings.tsx";

function OpenDialog(): JSX.Element {
  return (
    <ImportDialog title={text.home.openTitle()} onText={useOpenText()} onClose={closeDialog}>
      {text.home.openAdvice()}
    </ImportDialog>
  );
}

/** All that home shows and does for which it needs a game's code, or another screen's. */
export function homeFittings(services: Services): Omit<Rest, "services" | "screen" | "Overlays"> {
  const { games, archive, launcher, localMatches, dailies } = services;
  const gameOf = (id: string): Game => findGame(games, id) as Game;
  return {
    Cover: ({ id }) => <Cover game={gameOf(id)} />,
    Stars({ id }) {
      const { campaign } = gameOf(id);
      const stars = campaign ? starsOn(stopsOf(campaign), archive.history.results.value) : [];
      if (!stars.some(Boolean)) return null;
      return (
        <span class="campaign-progress">
          <StarTotal stars={stars} />
        </span>
      );
    },
    bestOf: (id) => bestIn(archive, gameOf(id)),
    awardOf: (result) => awardOf(dailies.targetsOf, gameOf(result.game), result),
    continueGame(id) {
      const [save] = archive.saves.waiting(id);
      const [match] = archive.matches.waiting(id);
      if (save) launcher.continueSaved(gameOf(id), save.run);
      else if (match) localMatches.continueSaved(gameOf(id), match);
    },
    brief: (id, day) => brief(gameOf(id), day),
    summarise,
    openImport: () => openDialog(<OpenDialog />),
    openSettings: () => openDialog(<SettingsDialog />),
  };
}
