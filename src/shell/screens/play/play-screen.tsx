import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import type { Session } from "../../play/session.ts";
import { useWatch } from "../../watchable.ts";
import { MuteButton } from "../tool-buttons.tsx";
import { Lead } from "./lead.tsx";
import { Lesson } from "./lesson.tsx";
import { OverCard } from "./over-card.tsx";
import { PauseCard } from "./pause-card.tsx";
import { StageFrame } from "./stage-frame.tsx";

export function PlayScreen({ session }: { session: Session }): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const phase = useWatch(session.phase);
  const countdown = useWatch(session.countdown);
  const { rivalScoreAt } = session;

  useLayoutEffect(() => session.input.attach(area.current as HTMLElement), [session]);
  useLayoutEffect(() => {
    if (phase === "playing") area.current?.focus({ preventScroll: true });
  }, [phase]);

  const buttons = (
    <>
      <MuteButton />
      <IconButton icon={ICONS.pause} label="Pause" onClick={session.pause} />
    </>
  );
  return (
    <>
      <StageFrame
        stage={session.stage}
        area={area}
        buttons={buttons}
        figures={rivalScoreAt && <Lead session={session} scoreAt={rivalScoreAt} />}
      >
        <Lesson session={session} />
        {countdown > 0 && (
          <p class="countdown" key={countdown} role="timer">
            {countdown}
          </p>
        )}
      </StageFrame>
      {phase === "paused" && <PauseCard session={session} />}
      {phase === "over" && session.finish && <OverCard session={session} finish={session.finish} />}
    </>
  );
}
