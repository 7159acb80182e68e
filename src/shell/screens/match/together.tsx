import type { ComponentType, JSX } from "preact";
import { RoomButtons } from "#room-buttons";
import { type MatchPlay, replayMatch } from "../../../core/match/match-play.ts";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import { modeFor } from "../../data/modes.ts";
import { matchName } from "../../play/match/names.ts";
import { matchText } from "../../text/match.ts";
import { CoverCard } from "../cover.tsx";
import { closeDialog, openDialog } from "../dialogs.ts";
import { useArchive, useLocalMatches, useMessages } from "../services.ts";
import { AgainstComputer } from "./computer.tsx";
import { OnThisDevice } from "./device.tsx";
import { SharedMatch } from "./shared-match.tsx";
import { ContinueMatch, PEOPLE_ICON, useAskingFirst, useOpenScreen } from "./starting.tsx";

const ROBOT_ICON = "M5 8.5h14v11H5ZM12 8.5v-4M9.5 13v1.5M14.5 13v1.5M2.5 12.5v3M21.5 12.5v3";

const hasMatches = ({ versus, sprint }: Game): boolean => Boolean(versus ?? sprint);

export function TogetherButton({ game }: { game: Game }): JSX.Element | null {
  const open = useOpenScreen(game);
  if (!hasMatches(game)) return null;
  return (
    <Button icon={PEOPLE_ICON} onClick={() => open("together")}>
      {matchText.together()}
    </Button>
  );
}

function LastMatch({ game }: { game: Game }): JSX.Element | null {
  const last = useArchive().matches.last(game.id);
  const { noticingBadInput } = useMessages();
  const localMatches = useLocalMatches();
  const askingFirst = useAskingFirst(game);
  if (!last) return null;
  const { match, tally } = last;
  const rematch = (): void => {
    closeDialog();
    askingFirst(() => localMatches.rematch(game, last));
  };
  const show = (play: MatchPlay): void =>
    openDialog(
      <Dialog title={matchText.last()} onClose={closeDialog}>
        <SharedMatch game={game} play={play} series={tally.length > 0 ? { tally, rematch } : undefined} />
      </Dialog>,
    );
  const open = (): void => show(replayMatch(modeFor(game, match.seats[0].options).rules, match));
  return (
    <Button
      icon={ICONS.watch}
      label={matchText.last()}
      note={matchName(game, match)}
      onClick={() => noticingBadInput(open)}
    >
      {matchText.last()}
    </Button>
  );
}

function Together({ game }: { game: Game }): JSX.Element {
  const { matches } = useArchive();
  const open = useOpenScreen(game);
  const back = useOpenScreen(game, "up");
  const waiting = matches.waiting(game.id);
  const ladder = game.versus?.ladder;
  const beaten = ladder?.filter(({ id }) => matches.hasBeaten(game.id, id)).length ?? 0;
  return (
    <Page title={matchText.together()} class="menu" onBack={() => back()}>
      <CoverCard game={game} caption={game.text.title()}>
        <div class="stack menu-message ways">
          {waiting.map((saved, index) => (
            <ContinueMatch key={saved.match.id} game={game} saved={saved} isFirst={index === 0} />
          ))}
          <Button
            primary={waiting.length === 0}
            icon={ROBOT_ICON}
            label={matchText.computer()}
            note={ladder ? matchText.about.ladder({ beaten, count: ladder.length }) : matchText.about.racers()}
            onClick={() => open("computer")}
          >
            {matchText.computer()}
          </Button>
          <Button
            icon={PEOPLE_ICON}
            label={matchText.device()}
            note={matchText.about.device()}
            onClick={() => open("device")}
          >
            {matchText.device()}
          </Button>
          <RoomButtons game={game} />
          <LastMatch game={game} />
        </div>
      </CoverCard>
    </Page>
  );
}

const SCREENS: Readonly<Record<string, ComponentType<{ game: Game }>>> = {
  together: Together,
  computer: AgainstComputer,
  device: OnThisDevice,
};

/** The screen at `#/<route>/<name>`, if it is one of those that lead to a match. */
export const matchScreenAt = (game: Game, name: string): ComponentType<{ game: Game }> | false =>
  hasMatches(game) && Object.hasOwn(SCREENS, name) && SCREENS[name];
