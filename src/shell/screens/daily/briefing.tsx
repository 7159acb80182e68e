import type { JSX } from "preact";
import { isPractice } from "../../../core/run.ts";
import type { Game } from "../../../platform/game.ts";
import { dayText, inTurn } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { dailySetup, hasRulesOf, twistOn, waitingDaily } from "../../data/daily/challenge.ts";
import { modeFor } from "../../data/modes.ts";
import { dailyText } from "../../text/daily.ts";
import { text } from "../../text/en.ts";
import { Cover } from "../cover.tsx";
import { closeDialog, openDialog } from "../dialogs.ts";
import { useArchive, useDailies, useLauncher } from "../services.ts";
import { TargetList } from "./medal.tsx";

interface BriefingProps {
  game: Game;
  day: string;
}

/** What a try would be, said before it begins, and the button that begins it, if it can begin. */
function useTerms({ game, day }: BriefingProps): { terms: string; action?: string } {
  const { saves, tries } = useArchive();
  const today = useDailies().date.value;
  const { briefing } = dailyText;
  const result = tries.resultOf(game.id, day);
  const waiting = waitingDaily(saves, game.id, day)?.run;
  const isUnderWay = waiting !== undefined && waiting.actions.length > 0;
  const practise = isUnderWay ? text.buttons.continue() : briefing.practise();
  if (result) return { terms: briefing.played({ score: result.score }), action: practise };
  if (!tries.isOpen(game.id, day) || (waiting && isPractice(waiting.help))) {
    return { terms: briefing.seen(), action: practise };
  }
  if (isUnderWay) return { terms: briefing.underWay(), action: text.buttons.continue() };
  if (day > today) return { terms: briefing.early() };
  return { terms: day < today ? briefing.late() : briefing.counts(), action: text.buttons.play() };
}

function Briefing({ game, day }: BriefingProps): JSX.Element {
  const { startDaily } = useLauncher();
  const { saves, settings } = useArchive();
  const { targetsOf } = useDailies();
  const { terms, action } = useTerms({ game, day });
  const setup = waitingDaily(saves, game.id, day)?.run ?? dailySetup(game, day);
  const twist = hasRulesOf(game, day, setup) && twistOn(game, day);
  const isSlowed = modeFor(game, setup.options).rules.tick && settings.current.value.speedPercent < 100;

  function start(): void {
    closeDialog();
    startDaily(game, day);
  }

  return (
    <Dialog title={game.text.title()} onClose={closeDialog}>
      <div class="briefing card-columns">
        <div class="stack">
          <Cover game={game} />
          <p class="muted note">{dailyText.dated({ day: dayText(day) })}</p>
          {twist && <p class="twist">{twist.name()}</p>}
          {twist && <p>{twist.about()}</p>}
        </div>
        <div class="stack">
          {twist && <TargetList targets={targetsOf(game, day)} />}
          <p class="muted note">{inTurn(terms, isSlowed && dailyText.briefing.slow())}</p>
          {action && (
            <Button primary icon={ICONS.play} onClick={start}>
              {action}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}

/** Shows a daily's twist and medals, and whether a try will count. */
export const brief = (game: Game, day: string): void => openDialog(<Briefing game={game} day={day} />);
