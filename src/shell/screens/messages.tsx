import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useMessages } from "./services.ts";

const NOTICE_MS = 3000;
const NOTICE_MS_A_LETTER = 60;

/** A passing message. As a popover it shows above any dialog. */
export function Notice(): JSX.Element {
  const { notice, notify } = useMessages();
  const said = notice.value;
  const ref = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!said) return;
    // Firefox before 125 has no popovers, and shows it as the fixed box that it also is.
    ref.current?.showPopover?.();
    if (said.isWorking) return;
    const timer = setTimeout(() => notify(), NOTICE_MS + said.text.length * NOTICE_MS_A_LETTER);
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <div role="status">
      {said && (
        <p key={said} ref={ref} class="notice" popover="manual">
          {said.text}
        </p>
      )}
    </div>
  );
}

export function Announcer(): JSX.Element {
  const { announcement } = useMessages();
  const ref = useRef<HTMLDivElement>(null);
  // A new text node each time, so that the same words are spoken twice if they are announced twice.
  useLayoutEffect(() => announcement.subscribe((said) => ref.current?.replaceChildren(said?.text ?? "")), []);
  return <div ref={ref} class="visually-hidden" aria-live="polite" aria-atomic="true" />;
}
