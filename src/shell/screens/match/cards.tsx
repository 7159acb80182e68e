import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { matchOf } from "../../../core/match/match-play.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import type { MatchSession } from "../../play/match/match-session.ts";
import { matchName, ownSeat } from "../../play/match/names.ts";
import { text } from "../../text/en.ts";
import { matchText } from "../../text/match.ts";
import { LeaveButtons } from "../play/leave-buttons.tsx";
import { NotSaved } from "../play/not-saved.tsx";
import { PauseDialog } from "../play/pause-card.tsx";
import { useArchive, useLauncher, useLocalMatches } from "../services.ts";
import { Result, resultTitle, Tally } from "./result.tsx";
import { ShareMatch } from "./shared-match.tsx";
import { useAskingFirst } from "./starting.tsx";

export function MatchPauseCard({ session }: { session: MatchSession }): JSX.Element {
  const { game, play } = session.table;
  const { matches } = useArchive();
  const askingFirst = useAskingFirst(game);
  const name = matchName(game, play.setup);
  const restart = (): void => askingFirst(session.host.rematch, matches.find(play.setup));
  return <PauseDialog game={game} name={name} onResume={session.resume} onRestart={restart} />;
}

/** After a win on the ladder, the way up. */
function NextRung({ session: { table, host } }: { session: MatchSession }): JSX.Element | null {
  const { start } = useLocalMatches();
  const { game, play } = table;
  const { seats } = play.setup;
  const ladder = game.versus?.ladder ?? [];
  const rung = ladder.findIndex(({ id }) => seats.some(({ bot }) => bot === id));
  if (rung < 0 || host.clock || table.standing.value.winner !== ownSeat(table)) return null;
  const next = ladder.at(rung + 1);
  if (!next) return <p class="new-best">{matchText.ladder.conquered()}</p>;
  const climb = (): void =>
    start(
      game,
      seats.map((seat) => (seat.bot ? { ...seat, bot: next.id } : seat)),
    );
  return (
    <Button primary icon={ICONS.play} label={matchText.next()} note={next.name()} onClick={climb}>
      {matchText.next()}
    </Button>
  );
}

export function MatchOverCard({ session, rematch }: { session: MatchSession; rematch?: JSX.Element }): JSX.Element {
  const { leave, watchMatch } = useLauncher();
  const { matches } = useArchive();
  const { game, play } = session.table;
  const match = useMemo(() => matchOf(play), [play]);
  const result = { game, play, own: ownSeat(session.table) };
  return (
    <div class="over">
      <Dialog card unasked title={resultTitle(result)} onClose={leave}>
        <div class="card-columns">
          <div class="stack">
            <Result {...result} />
            <Tally {...result} tally={session.host.tally.value} />
            {matches.isLastRefused(game.id) && <NotSaved />}
            <NextRung session={session} />
          </div>
          <div class="button-grid">
            {rematch ?? (
              <Button primary icon={ICONS.restart} onClick={session.host.rematch}>
                {matchText.rematch()}
              </Button>
            )}
            <Button icon={ICONS.watch} onClick={() => watchMatch(game, match)}>
              {text.buttons.watch()}
            </Button>
            <ShareMatch game={game} match={match} />
            <LeaveButtons />
          </div>
        </div>
      </Dialog>
    </div>
  );
}
