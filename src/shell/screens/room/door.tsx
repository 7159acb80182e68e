import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CODE_LENGTH, readCode, showCode } from "../../../core/room/code.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import type { Visit } from "../../play/room/visit.ts";
import { roomText, type Trouble } from "../../text/room.ts";
import { useRooms } from "../services.ts";

const REMEDIES: Partial<Record<Trouble, keyof typeof roomText.remedies>> = {
  full: "retry",
  busy: "retry",
  limit: "retry",
  down: "retry",
  lost: "reopen",
  idle: "reopen",
  replaced: "takeOver",
  version: "reload",
};

export function CodeForm({ typed = "" }: { typed?: string | undefined }): JSX.Element {
  const { join, visit } = useRooms();
  const [draft, setDraft] = useState(typed);
  const [isMalformed, setMalformed] = useState(typed !== "" && !readCode(typed));
  const field = useRef<HTMLInputElement>(null);
  // There is nothing else to do here, and a wrong code brings a new form.
  useEffect(() => field.current?.focus(), []);

  function submit(): void {
    const code = readCode(draft);
    setMalformed(!code);
    if (code && code === visit.value?.code) visit.value.retry();
    else if (code) join(code);
  }

  return (
    <>
      <label class="stack">
        {roomText.code.label()}
        <input
          ref={field}
          type="text"
          class="room-code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          aria-invalid={isMalformed}
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && submit()}
        />
      </label>
      <p class={isMalformed ? "problem note" : "muted note"} role="status">
        {isMalformed ? roomText.code.malformed({ count: CODE_LENGTH }) : roomText.code.hint()}
      </p>
      <Button primary icon={ICONS.play} onClick={submit}>
        {roomText.code.submit()}
      </Button>
    </>
  );
}

export function TurnedAway({ trouble, visit }: { trouble: Trouble; visit?: Visit }): JSX.Element {
  const remedy = REMEDIES[trouble];
  return (
    <>
      <p role="alert">{roomText.troubles[trouble]()}</p>
      {trouble === "unknown" && visit && <CodeForm typed={showCode(visit.code)} />}
      {remedy && (
        <Button primary icon={ICONS.restart} onClick={() => (remedy === "reload" ? location.reload() : visit?.retry())}>
          {roomText.remedies[remedy]()}
        </Button>
      )}
    </>
  );
}
