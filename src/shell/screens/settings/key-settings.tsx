import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../../platform/game.ts";
import { type Bindings, canBind, keyLabel, rebind } from "../../../platform/input/keys.ts";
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
  const keys = keysInForce(current.value, game);

  function store(bindings: Bindings): void {
    change({ keys: { ...current.value.keys, [game.id]: bindings as Record<string, string[]> } });
  }

  useLayoutEffect(() => {
    if (!listeningFor) return;
    const command = listeningFor;
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Tab") setListeningFor(undefined);
      if (event.key !== "Escape" && !canBind(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (canBind(event)) store(rebind(keys, command, event));
      setListeningFor(undefined);
    }
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [listeningFor]);

  return (
    <div class="key-settings">
      <p class="muted note">{text.keys.advice()}</p>
      {Object.entries(commandsOf(game)).map(([name, { label }]) => (
        <Button key={name} onClick={() => setListeningFor(listeningFor === name ? undefined : name)}>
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
      <Button onClick={() => store({})}>{text.keys.reset()}</Button>
    </div>
  );
}
