import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { medalFor, medalsOpenTo } from "../../../core/medals.ts";
import { isPractice } from "../../../core/run.ts";
import { tidyName } from "../../../core/signed-runs.ts";
import { dayText, inTurn, listText, numberText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { exactDailyOf, twistOn } from "../../data/daily/challenge.ts";
import type { Finish } from "../../data/finish.ts";
import { signedShare } from "../../play/daily/day-links.ts";
import { DAILY_ROUTE } from "../../play/route.ts";
import type { Session } from "../../play/session.ts";
import { shareOf } from "../../play/share-link.ts";
import { NEW_BEST_FANFARE } from "../../play/sounds.ts";
import { dailyText } from "../../text/daily.ts";
import { text } from "../../text/en.ts";
import { CardButtons } from "../play/card-buttons.tsx";
import { NotSaved } from "../play/not-saved.tsx";
import { bonusNote } from "../run-names.ts";
import { useArchive, useDailies, useGames, useLauncher, useNavigation, useSurroundings } from "../services.ts";
import { brief } from "./briefing.tsx";
import { Coin } from "./coin.tsx";
import { TargetList, targetsFor } from "./medal.tsx";
import { summarise } from "./summary.tsx";

/** To the day's next daily that can still count, or after the last to its summary. */
function OnwardButton({ day }: { day: string }): JSX.Element {
  const { tries } = useArchive();
  const { go } = useNavigation();
  const isToday = day === useDailies().date.value;
  const next = useGames().find((game) => tries.isOpen(game.id, day));

  function goOn(): void {
    go({ game: DAILY_ROUTE, screen: isToday ? undefined : day }, true);
    if (next) brief(next, day);
    else summarise(day);
  }

  const label = next ? dailyText.card.next() : dailyText.card.summary();
  return (
    <Button primary icon={next ? ICONS.play : ICONS.trophy} label={label} note={next?.text.title()} onClick={goOn}>
      {label}
    </Button>
  );
}

export function DailyCard({ session, finish, day }: { session: Session; finish: Finish; day: string }): JSX.Element {
  const { leave } = useLauncher();
  const { speaker, settings } = useSurroundings();
  const { history } = useArchive();
  const { game } = session.stage;
  const { run } = session.liveRun.play;
  const { score, help, late } = finish.result;
  const counts = !isPractice(help);
  const isStillOpen = useArchive().tries.isOpen(game.id, day);
  const isExact = exactDailyOf(game, run) !== undefined;
  const targets = targetsFor(useDailies().targetsOf, game, day, run);
  const medal = targets && medalFor(targets, score, help);
  const { card } = dailyText;
  const name = tidyName(settings.current.value.name);
  const making = useMemo(
    () => (counts && isExact ? signedShare(name, [run], location) : shareOf(run, score, location)),
    [run],
  );

  useEffect(() => {
    if (medal && counts) speaker.play(NEW_BEST_FANFARE);
  }, [medal]);

  const isCapped = targets && !medalsOpenTo(help).includes("gold");
  const note = inTurn(
    bonusNote(finish.result),
    !counts && (isStillOpen ? card.noMove() : text.over.practice()),
    isCapped && card.capped(),
    late && card.late(),
  );
  const title = medal ? card.won[medal] : card.done;
  return (
    <div class="over">
      <Dialog card unasked title={counts ? title() : card.practice()} onClose={leave}>
        <div class="card-columns">
          <div class="stack">
            <p class="muted">
              {listText([dailyText.dated({ day: dayText(day) }), isExact && twistOn(game, day)?.name()])}
            </p>
            <p class="big-score medal-score">
              {medal && counts && <Coin award={medal} />}
              <span class="visually-hidden">{text.figures.score()} </span>
              {numberText(score)}
            </p>
            {isExact && game.sprint && <TargetList targets={targets} award={medal ?? "done"} />}
            {note && <p class="muted note">{note}</p>}
            {history.isRefused(run.id) && <NotSaved />}
          </div>
          <CardButtons session={session} making={making} onward={<OnwardButton day={day} />} />
        </div>
      </Dialog>
    </div>
  );
}
