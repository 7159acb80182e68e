import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { medalFor, nextMedal } from "../../../core/medals.ts";
import { isPractice } from "../../../core/run.ts";
import { shortDayText } from "../../../platform/text/language.ts";
import type { Session } from "../../play/session.ts";
import { dailyText } from "../../text/daily.ts";
import { useDailies } from "../services.ts";
import { Coin } from "./coin.tsx";
import { targetsFor } from "./medal.tsx";

/** Says on the score bar which daily this is, and what the next medal takes. */
export function DailyRemark({ session, day }: { session: Session; day: string }): JSX.Element {
  const { targetsOf } = useDailies();
  const { game, status } = session.stage;
  const { run } = session.liveRun.play;
  const targets = useComputed(() => targetsFor(targetsOf, game, day, run));
  // The score changes far more often than the medals do.
  const medalBy = (choose: typeof medalFor) => () =>
    targets.value && choose(targets.value, status.value.score, run.help);
  const [earned, next] = [useComputed(medalBy(medalFor)).value, useComputed(medalBy(nextMedal)).value];
  const label = isPractice(run.help) ? dailyText.play.practice : dailyText.play.daily;

  return (
    <div class="remark daily-remark">
      <dt>{label({ day: shortDayText(day) })}</dt>
      <dd>
        {earned && <Coin key={earned} award={earned} />}
        {next && targets.value
          ? dailyText.play.next[next]({ score: targets.value[next] })
          : earned && dailyText.card.won[earned]()}
      </dd>
    </div>
  );
}
