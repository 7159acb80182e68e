import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Match } from "../../../core/match/match.ts";
import { type MatchPlay, matchOf } from "../../../core/match/match-play.ts";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { shareOfMatch } from "../../play/share-link.ts";
import { text } from "../../text/en.ts";
import { matchText } from "../../text/match.ts";
import { closeDialog } from "../dialogs.ts";
import { useLauncher } from "../services.ts";
import { LinkButtons } from "../sharing/share-buttons.tsx";
import { Result, resultTitle, Tally } from "./result.tsx";

export function ShareMatch({ game, match }: { game: Game; match: Match }): JSX.Element {
  const share = useMemo(() => shareOfMatch(match, location), [match]);
  const message = matchText.over.boast({ game: game.text.title() });
  const fileName = `popcade-${game.id}-match.txt`;
  return <LinkButtons making={share} fileName={fileName} fileNote={matchText.over.tooLong()} message={message} />;
}

interface SharedMatchProps {
  game: Game;
  play: MatchPlay;
  /** For one that was played on this device. */
  series?: { tally: readonly number[]; rematch(): void } | undefined;
}

/** A match that is over and has been checked: one from a link, or the last one played here. */
export function SharedMatch({ game, play, series }: SharedMatchProps): JSX.Element {
  const { watchMatch } = useLauncher();
  const match = useMemo(() => matchOf(play), [play]);
  function watch(): void {
    closeDialog();
    watchMatch(game, match);
  }
  return (
    <div class="stack menu-message">
      <h2>{resultTitle({ game, play })}</h2>
      <Result game={game} play={play} />
      {series && <Tally game={game} play={play} tally={series.tally} />}
      <p class="muted note">
        <Icon path={ICONS.check} /> {matchText.over.checked()}
      </p>
      <div class="button-grid">
        {series && (
          <Button primary icon={ICONS.restart} onClick={series.rematch}>
            {matchText.rematch()}
          </Button>
        )}
        <Button primary={!series} icon={ICONS.watch} onClick={watch}>
          {text.buttons.watch()}
        </Button>
        <ShareMatch game={game} match={match} />
      </div>
    </div>
  );
}
