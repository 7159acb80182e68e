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

export const PEOPLE_ICON =
  "M8.5 5a3 3 0 1 0 .01 0M3 19c0-6.5 11-6.5 11 0M16.5 6.5a2.5 2.5 0 1 0 .01 0M17 14.5c2.5 0 4 1.5 4 4.5";

export type Kind = keyof typeof matchText.kinds;

export const firstKind = ({ versus }: Game): Kind => (versus ? "versus" : "race");

/** Goes to one of a game's screens, and keeps a seed that was asked for. */
export function useOpenScreen(game: Game, way: "go" | "up" = "go"): (screen?: string) => void {
  const navigation = useNavigation();
  return (screen) => navigation[way]({ game: game.id, screen, seed: navigation.route.value.seed });
}

/** Begins a match in place of the one that waits, and asks first if that has begun. */
export function useAskingFirst(game: Game): (begin: () => void, waiting?: SavedMatch) => void {
  const { matches } = useArchive();
  const { continueSaved } = useLocalMatches();
  return (begin, waiting = matches.waiting(game.id)[0]) => {
    function replace(): void {
      if (waiting) matches.discard(waiting.match);
      begin();
    }
    if (waiting?.match.rounds.flat().some(({ ticks }) => ticks > 0)) {
      const answers = { replace, keep: () => continueSaved(game, waiting), dismiss: closeDialog };
      openDialog(<ReplaceChoice name={matchName(game, waiting.match)} {...answers} />);
    } else {
      replace();
    }
  };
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

/** The page on which a match is set up. */
export function MatchSetup({ game, title, kind, onKind, seats, pads, children }: SetupProps): JSX.Element {
  const { start } = useLocalMatches();
  const askingFirst = useAskingFirst(game);
  const back = useOpenScreen(game, "up");
  return (
    <Page title={title} class="match-setup" onBack={() => back("together")}>
      <div class="panel">
        <div class="stack match-kind">
          {game.versus && game.sprint && (
            <Choice<Kind> label={matchText.kind()} choices={matchText.kinds} value={kind} onChange={onKind} />
          )}
          <p class="muted note">{matchText.about[kind]()}</p>
        </div>
        <div class="stack match-seats">{children}</div>
        <Button primary icon={ICONS.play} onClick={() => askingFirst(() => start(game, seats, { pads }))}>
          {matchText.start()}
        </Button>
      </div>
    </Page>
  );
}
