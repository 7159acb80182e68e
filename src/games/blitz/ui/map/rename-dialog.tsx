import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../../../platform/ui/button.tsx";
import { Dialog } from "../../../../platform/ui/dialog.tsx";
import { collectionsIn, renameSet } from "../../data/collections.ts";
import { MAX_TITLE_LENGTH } from "../../rules/options.ts";
import { text } from "../../text/en.ts";
import { collectionNames } from "../names.ts";
import type { LobbyProps } from "../screens.ts";

interface RenameDialogProps extends LobbyProps {
  id: string;
  name: string;
  onClose(): void;
}

export function RenameDialog({ lobby, id, name, onClose }: RenameDialogProps): JSX.Element {
  const typed = useSignal(name);
  const input = useRef<HTMLInputElement>(null);
  const wanted = typed.value.trim();
  const isTaken = [...collectionNames(collectionsIn(lobby.store))].some(
    ([other, taken]) => other !== id && taken === wanted,
  );
  const isUsable = wanted !== "" && !isTaken;

  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);

  async function rename(): Promise<void> {
    if (!isUsable || !(await renameSet(lobby.store, id, wanted))) return;
    onClose();
    lobby.notify(text.renaming.done());
  }

  return (
    <Dialog title={text.renaming.title()} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          rename();
        }}
      >
        <input
          ref={input}
          type="text"
          aria-label={text.renaming.name()}
          maxLength={MAX_TITLE_LENGTH}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <p class="problem" role="alert">
          {isTaken && text.renaming.taken()}
        </p>
        <Button primary disabled={!isUsable} onClick={rename}>
          {text.renaming.confirm()}
        </Button>
      </form>
    </Dialog>
  );
}
