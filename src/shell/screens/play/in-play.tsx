// What the screens of a run and of a match have in common.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { numberText } from "../../../platform/text/language.ts";
import { IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import type { MatchSession } from "../../play/match/match-session.ts";
import type { Session } from "../../play/session.ts";
import { text } from "../../text/en.ts";

/** For the element that takes a session's input, and that has the focus while it plays. */
export function usePlayArea(session: Session | MatchSession): RefObject<HTMLDivElement | null> {
  const area = useRef<HTMLDivElement>(null);
  const phase = session.phase.value;
  useLayoutEffect(() => session.input.attach(area.current as HTMLElement), [session]);
  useLayoutEffect(() => {
    if (phase === "playing") area.current?.focus({ preventScroll: true });
  }, [phase]);
  return area;
}

export function PauseButton({ session }: { session: Session | MatchSession }): JSX.Element {
  return <IconButton icon={ICONS.pause} label={text.buttons.pause()} onClick={session.pause} />;
}

export function Countdown({ count }: { count: number }): JSX.Element | false {
  return (
    count > 0 && (
      <p class="countdown" key={count} role="timer">
        {numberText(count)}
      </p>
    )
  );
}
