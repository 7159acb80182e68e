import type { ComponentChildren, JSX } from "preact";
import type { Entrant } from "../../../core/match/match.ts";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Choice } from "../../../platform/ui/choice.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import type { SavedMatch } from "../../data/matches.ts";
import { matchName } from "../../play/match/names.ts";
import { text } from "../../text/en.ts";
import { matchText } from "../../text/match.ts";
import { closeDialog, openDialog } from "../dialogs.ts";
import { ReplaceChoice } from "../play/replace-question.tsx";
import { useArchive, useLocalMatches, useNavigation } from "../services.ts";

export type Kind = keyof typeof matchText.kinds;

export const firstKind = ({ versus }: Game): Kind => (versus ? "versus" : "race");

/** Goes to one of a game's screens, and keeps a seed that was asked for. */
export function useOpenScreen(game: Game): (screen?: string) => void {
  const { route, go } = useNavigation();
  return (screen) => go({ game: game.id, screen, seed: route.value.seed });
}

interface ContinueProps {
  game: Game;
  saved: SavedMatch;
  isFirst: boolean;
}

export function ContinueMatch({ game, saved, isFirst }: ContinueProps): JSX.Element {
  const { continueSaved } = useLocalMatches();
  return (
    <Button
      primary={isFirst}
      icon={ICONS.play}
      label={isFirst ? text.buttons.continue() : matchText.continueMatch()}
      note={matchName(game, saved.match)}
      onClick={() => continueSaved(game, saved)}
    >
      {text.buttons.continue()}
    </Button>
  );
}

interface SetupProps {
  game: Game;
  title: string;
  kind: Kind;
  onKind(kind: Kind): void;
  /** What Start begins with. */
  seats: readonly Entrant[];
  pads?: SavedMatch["pads"];
  children: ComponentChildren;
}

/** The page on which a match is set up. Start asks before it replaces one that has begun. */
export function MatchSetup({ game, title, kind, onKind, seats, pads, children }: SetupProps): JSX.Element {
  const { matches } = useArchive();
  const { start, continueSaved } = useLocalMatches();
  const open = useOpenScreen(game);

  function begin(): void {
    const [waiting] = matches.waiting(game.id);
    function replace(): void {
      if (waiting) matches.discard(waiting.match);
      start(game, seats, { pads });
    }
    if (waiting?.match.rounds.flat().some(({ ticks }) => ticks > 0)) {
      const answers = { replace, keep: () => continueSaved(game, waiting), dismiss: closeDialog };
      openDialog(<ReplaceChoice name={matchName(game, waiting.match)} {...answers} />);
    } else {
      replace();
    }
  }

  return (
    <Page title={title} class="match-setup" onBack={() => open("together")}>
      <div class="panel">
        <div class="stack match-kind">
          {game.versus && game.sprint && (
            <Choice<Kind> label={matchText.kind()} choices={matchText.kinds} value={kind} onChange={onKind} />
          )}
          <p class="muted note">{matchText.about[kind]()}</p>
        </div>
        <div class="stack match-seats">{children}</div>
        <Button primary icon={ICONS.play} onClick={begin}>
          {matchText.start()}
        </Button>
      </div>
    </Page>
  );
}
