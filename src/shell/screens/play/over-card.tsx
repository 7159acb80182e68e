import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { range } from "../../../core/numbers.ts";
import { isPractice } from "../../../core/run.ts";
import { withCommas } from "../../../core/text.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { useArcade } from "../../arcade.ts";
import type { Finish } from "../../data/finish.ts";
import { helpNote, totalOf } from "../../data/records.ts";
import type { Rival } from "../../data/saves.ts";
import { leavePlay, playAgain, watchRun } from "../../play/launcher.tsx";
import { leadText } from "../../play/rival.ts";
import type { Session } from "../../play/session.ts";
import { Figures } from "../figures.tsx";
import { lobbyFor } from "../lobby.tsx";
import { ShareButtons } from "../sharing/share-buttons.tsx";
import { LeaveButtons } from "./leave-buttons.tsx";

/** Long enough that a key still being hammered does not skip the result. */
const GUARD_MS = 500;
const SPARKS = 14;

function NewBest(): JSX.Element {
  return (
    <p class="new-best">
      {range(SPARKS).map((spark) => (
        <i key={spark} style={{ "--turn": `${spark / SPARKS}turn`, color: `var(--piece-${spark % 7})` }} />
      ))}
      <Icon path={ICONS.trophy} /> New best!
    </p>
  );
}

function Summary({ finish, rival }: { finish: Finish; rival: Rival | undefined }): JSX.Element {
  const { result, best, isNewBest, streakDays } = finish;
  const note = isPractice(result.help) ? "Practice: no record is set" : helpNote(result.help);
  return (
    <>
      <div>
        <p class="big-score">
          <span class="visually-hidden">Score </span>
          {withCommas(totalOf(result))}
        </p>
        {isNewBest && <NewBest />}
      </div>
      {result.bonus !== undefined && (
        <p>{`${withCommas(result.score)} + ${withCommas(result.bonus)} streak bonus (${streakDays} days)`}</p>
      )}
      {rival && <p>{`${leadText(result.score - rival.score)}: the challenge was ${withCommas(rival.score)}`}</p>}
      <Figures
        figures={[
          ["Level", result.level],
          ["Best", result.board ? best : (best ?? 0)],
        ]}
      />
      {note && <p class="muted note">{note}</p>}
    </>
  );
}

export function OverCard({ session, finish }: { session: Session; finish: Finish }): JSX.Element {
  const arcade = useArcade();
  const { game } = session.stage;
  const { run, state } = session.take.play;
  const { score, ending } = game.rules.status(state);
  const openedAt = useMemo(() => performance.now(), []);

  function guard(event: KeyboardEvent | MouseEvent): void {
    const isEarlyPress = event.type === "click" && event.detail === 0 && performance.now() - openedAt < GUARD_MS;
    const isHeldKey = "repeat" in event && event.repeat && event.key !== "Tab";
    if (!isEarlyPress && !isHeldKey) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div class="over" onClickCapture={guard} onKeyDownCapture={guard}>
      <Dialog card title={ending?.won ? "You did it!" : "Game over"} onClose={() => leavePlay(arcade)}>
        <div class="card-columns">
          <div class="stack">
            <p class="muted">{ending?.reason}</p>
            <Summary finish={finish} rival={session.start.rival} />
            {game.Ending && <game.Ending lobby={lobbyFor(arcade, game)} run={run} state={state} />}
          </div>
          <div class="button-grid">
            <Button primary icon={ICONS.restart} onClick={() => playAgain(arcade, game, session.start)}>
              Play again
            </Button>
            {game.undo && run.actions.length > 0 && (
              <>
                <Button icon={ICONS.undo} onClick={() => session.undo(1)}>
                  Undo
                </Button>
                <Button
                  icon={ICONS.restart}
                  label="Restart"
                  note="This board"
                  onClick={() => session.undo(Number.POSITIVE_INFINITY)}
                >
                  Restart
                </Button>
              </>
            )}
            <Button icon={ICONS.watch} onClick={() => watchRun(arcade, game, run)}>
              Watch
            </Button>
            <ShareButtons run={run} score={score} message={`I scored ${withCommas(score)} in ${game.title}.`} />
            <LeaveButtons />
          </div>
        </div>
      </Dialog>
    </div>
  );
}
