import type { JSX } from "preact";
import { range } from "../../../core/numbers.ts";
import { isPractice } from "../../../core/run.ts";
import { endingText } from "../../../platform/text/game-text.ts";
import { listText, numberText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import type { Finish } from "../../data/finish.ts";
import { totalOf } from "../../data/records.ts";
import type { Rival } from "../../data/saves.ts";
import type { Session } from "../../play/session.ts";
import { text } from "../../text/en.ts";
import { Figures } from "../figures.tsx";
import { useLobby } from "../lobby.tsx";
import { helpNotes, leadText } from "../run-names.ts";
import { useArchive, useLauncher } from "../services.ts";
import { ShareButtons } from "../sharing/share-buttons.tsx";
import { ExportButton } from "../storage-news.tsx";
import { LeaveButtons } from "./leave-buttons.tsx";

const SPARKS = 14;

function NewBest(): JSX.Element {
  return (
    <p class="new-best">
      {range(SPARKS).map((spark) => (
        <i key={spark} style={{ "--turn": `${spark / SPARKS}turn`, color: `var(--piece-${spark % 7})` }} />
      ))}
      <Icon path={ICONS.trophy} /> {text.over.newBest()}
    </p>
  );
}

function Summary({ finish, rival }: { finish: Finish; rival: Rival | undefined }): JSX.Element {
  const { result, best, isNewBest, streakDays } = finish;
  const note = isPractice(result.help) ? text.over.practice() : listText(helpNotes(result.help));
  return (
    <>
      <div>
        <p class="big-score">
          <span class="visually-hidden">{text.figures.score()} </span>
          {numberText(totalOf(result))}
        </p>
        {isNewBest && <NewBest />}
      </div>
      {result.bonus !== undefined && (
        <p>{text.over.streakBonus({ score: result.score, bonus: result.bonus, count: streakDays })}</p>
      )}
      {rival && <p>{text.over.challenge({ lead: leadText(result.score - rival.score), score: rival.score })}</p>}
      <Figures
        figures={[
          [text.figures.level(), result.level],
          [text.figures.best(), result.board ? best : (best ?? 0)],
        ]}
      />
      {note && <p class="muted note">{note}</p>}
    </>
  );
}

function NotSaved({ runId }: { runId: string }): JSX.Element | null {
  if (!useArchive().history.isRefused(runId)) return null;
  return (
    <>
      <p class="problem note" role="alert">
        {text.over.notSaved()}
      </p>
      <ExportButton />
    </>
  );
}

export function OverCard({ session, finish }: { session: Session; finish: Finish }): JSX.Element {
  const { leave, playAgain, watch } = useLauncher();
  const { game, mode } = session.stage;
  const lobby = useLobby(game);
  const { run, state } = session.liveRun.play;
  const { score, ending } = mode.rules.status(state);

  return (
    <div class="over">
      <Dialog card unasked title={ending?.won ? text.over.won() : text.over.lost()} onClose={leave}>
        <div class="card-columns">
          <div class="stack">
            <p class="muted">{ending && endingText(game.text, ending)}</p>
            <Summary finish={finish} rival={session.start.rival} />
            <NotSaved runId={run.id} />
            {mode.Ending && <mode.Ending lobby={lobby} run={run} state={state} />}
          </div>
          <div class="button-grid">
            <Button primary icon={ICONS.restart} onClick={() => playAgain(game, session.start)}>
              {text.buttons.playAgain()}
            </Button>
            {mode.undo && run.actions.length > 0 && (
              <>
                <Button icon={ICONS.undo} onClick={() => session.undo(1)}>
                  {text.buttons.undo()}
                </Button>
                <Button
                  icon={ICONS.restart}
                  label={text.buttons.restart()}
                  note={text.over.thisBoard()}
                  onClick={() => session.undo(Number.POSITIVE_INFINITY)}
                >
                  {text.buttons.restart()}
                </Button>
              </>
            )}
            <Button icon={ICONS.watch} onClick={() => watch(game, run)}>
              {text.buttons.watch()}
            </Button>
            <ShareButtons run={run} score={score} message={text.over.boast({ score, game: game.text.title() })} />
            <LeaveButtons />
          </div>
        </div>
      </Dialog>
    </div>
  );
}
