import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { range } from "../../../core/numbers.ts";
import { isPractice } from "../../../core/run.ts";
import type { Mode } from "../../../platform/game.ts";
import { nextTask } from "../../../platform/tasks.ts";
import { endingText } from "../../../platform/text/game-text.ts";
import { listText, numberText } from "../../../platform/text/language.ts";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import type { Finish } from "../../data/finish.ts";
import { totalOf } from "../../data/records.ts";
import type { Rival } from "../../data/saves.ts";
import type { Session } from "../../play/session.ts";
import { shareOf } from "../../play/share-link.ts";
import { text } from "../../text/en.ts";
import { Figures } from "../figures.tsx";
import { useLobby } from "../lobby.tsx";
import { helpNotes, leadText, levelTextOf } from "../run-names.ts";
import { useArchive, useLauncher } from "../services.ts";
import { CardButtons } from "./card-buttons.tsx";
import { NotSaved } from "./not-saved.tsx";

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

function Summary({ mode, finish, rival }: { mode: Mode; finish: Finish; rival: Rival | undefined }): JSX.Element {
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
          [levelTextOf(mode).label(), result.board ? undefined : result.level],
          [text.figures.best(), best === totalOf(result) ? undefined : best],
        ]}
      />
      {note && <p class="muted note">{note}</p>}
    </>
  );
}

export function OverCard({ session, finish }: { session: Session; finish: Finish }): JSX.Element {
  const { history } = useArchive();
  const { leave } = useLauncher();
  const { game, mode } = session.stage;
  const lobby = useLobby(game);
  const { run, state } = session.liveRun.play;
  const { score, ending } = mode.rules.status(state);
  const making = useMemo(() => nextTask().then(() => shareOf(run, score, location)), [run]);

  return (
    <div class="over">
      <Dialog card unasked title={ending?.won ? text.over.won() : text.over.lost()} onClose={leave}>
        <div class="card-columns">
          <div class="stack">
            <p class="muted">{ending && endingText(game.text, ending)}</p>
            <Summary mode={mode} finish={finish} rival={session.start.rival} />
            {history.isRefused(run.id) && <NotSaved />}
            {mode.Ending && <mode.Ending lobby={lobby} run={run} state={state} />}
          </div>
          <CardButtons session={session} making={making} />
        </div>
      </Dialog>
    </div>
  );
}
