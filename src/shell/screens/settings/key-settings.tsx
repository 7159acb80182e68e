import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../platform/game.ts";
import { type Bindings, canBind, commandFor, keyLabel, rebind } from "../../../platform/input/keys.ts";
import { listText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { commandsOf, keysInForce } from "../../play/commands.ts";
import { text } from "../../text/en.ts";
import { useSettings } from "../services.ts";

export function KeyCaps({ keys }: { keys: readonly string[] }): JSX.Element {
  return (
    <span class="key-caps">
      {keys.map((key) => (
        <kbd key={key}>{keyLabel(key)}</kbd>
      ))}
    </span>
  );
}

export function KeySettings({ game }: { game: Game }): JSX.Element {
  const { current, change } = useSettings();
  const [listeningFor, setListeningFor] = useState<string>();
  const [remark, setRemark] = useState<string>();
  const remarkLine = useRef<HTMLParagraphElement>(null);
  const commands = commandsOf(game);
  const keys = keysInForce(current.value, game);

  function store(bindings: Bindings): void {
    change({ keys: { ...current.value.keys, [game.id]: bindings as Record<string, string[]> } });
  }

  function give(command: string, press: KeyboardEvent): void {
    const loser = commandFor(keys, press);
    const next = rebind(keys, command, press);
    store(next);
    if (!loser || loser === command) return;
    const left = listText(next[loser].map(keyLabel));
    setRemark(text.keys.taken({ key: keyLabel(next[command][0]), action: commands[loser].label(), keys: left }));
  }

  function listenFor(command: string | undefined): void {
    setRemark(undefined);
    setListeningFor(command);
  }

  function reset(): void {
    listenFor(undefined);
    store({});
  }

  useLayoutEffect(() => {
    if (!listeningFor) return;
    const command = listeningFor;
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Tab") {
        listenFor(undefined);
        return;
      }
      if (event.key !== "Escape" && !canBind(event)) {
        setRemark(text.keys.refused());
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      listenFor(undefined);
      if (canBind(event)) give(command, event);
    }
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [listeningFor]);

  useLayoutEffect(() => {
    if (remark) remarkLine.current?.scrollIntoView({ block: "nearest" });
  }, [remark]);

  return (
    <div class="key-settings">
      <p class="muted note">{text.keys.advice()}</p>
      {Object.entries(commands).map(([name, { label }]) => (
        <Button key={name} onClick={() => listenFor(listeningFor === name ? undefined : name)}>
          <span>{label()}</span>
          <span aria-live="polite">
            {listeningFor === name ? (
              <span class="listening">{text.keys.listening()}</span>
            ) : (
              <KeyCaps keys={keys[name]} />
            )}
          </span>
        </Button>
      ))}
      <p class="note" aria-live="polite" ref={remarkLine}>
        {remark}
      </p>
      <Button onClick={reset}>{text.keys.reset()}</Button>
    </div>
  );
}
