import type { JSX } from "preact";
import { dayOfSeed } from "../../data/daily/challenge.ts";
import type { Finish } from "../../data/finish.ts";
import type { Session } from "../../play/session.ts";
import { text } from "../../text/en.ts";
import { DailyCard } from "../daily/daily-card.tsx";
import { DailyRemark } from "../daily/in-play.tsx";
import { leadText } from "../run-names.ts";
import { MuteButton } from "../tool-buttons.tsx";
import { Ghost } from "./ghost.tsx";
import { Countdown, PauseButton, usePlayArea } from "./in-play.tsx";
import { Lesson } from "./lesson.tsx";
import { OverCard } from "./over-card.tsx";
import { PauseCard } from "./pause-card.tsx";
import { StageFrame } from "./stage-frame.tsx";

function Lead({ session }: { session: Session }): JSX.Element | null {
  const lead = session.lead.value;
  if (lead === undefined) return null;
  return (
    <div class="remark" data-lead={lead}>
      <dt>{text.play.challenge()}</dt>
      <dd>{leadText(lead)}</dd>
    </div>
  );
}

function Card(props: { session: Session; finish: Finish }): JSX.Element {
  const day = props.finish.result.daily;
  return day ? <DailyCard {...props} day={day} /> : <OverCard {...props} />;
}

export function PlayScreen({ session }: { session: Session }): JSX.Element {
  const area = usePlayArea(session);
  const phase = session.phase.value;
  const countdown = session.countdown.value;
  const finish = session.finish.value;
  // A challenge on a daily's seed has its rival to show.
  const day = session.start.rival ? undefined : dayOfSeed(session.start.run.seed);

  const buttons = (
    <>
      <MuteButton />
      <PauseButton session={session} />
    </>
  );
  return (
    <>
      <StageFrame
        stage={session.stage}
        area={area}
        buttons={buttons}
        figures={day ? <DailyRemark session={session} day={day} /> : <Lead session={session} />}
        lesson={<Lesson stage={session.stage} />}
      >
        {phase === "playing" && countdown === 0 && <Ghost stage={session.stage} />}
        <Countdown count={countdown} />
      </StageFrame>
      {phase === "paused" && <PauseCard session={session} />}
      {phase === "over" && finish && <Card session={session} finish={finish} />}
    </>
  );
}
