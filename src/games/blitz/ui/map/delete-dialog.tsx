import type { JSX } from "preact";
import type { Shelf } from "../../../../platform/storage/store.ts";
import { Button } from "../../../../platform/ui/button.tsx";
import { Dialog } from "../../../../platform/ui/dialog.tsx";
import { text } from "../../text/en.ts";
import type { LobbyProps } from "../screens.ts";

/** Something that the player has asked to delete. */
export interface Deletion {
  name: string;
  isDraft?: boolean;
  shelves: Shelf[];
  id: string;
}

interface DeleteDialogProps extends LobbyProps {
  deletion: Deletion;
  onClose(): void;
}

export function DeleteDialog({
  lobby,
  deletion: { name, isDraft, shelves, id },
  onClose,
}: DeleteDialogProps): JSX.Element {
  async function confirm(): Promise<void> {
    onClose();
    const isGone = await lobby.store.together(() => {
      for (const shelf of shelves) lobby.store.remove(shelf, id);
    });
    if (isGone) lobby.notify(text.deleting.done());
  }

  return (
    <Dialog title={text.deleting.title()} onClose={onClose}>
      <p class="puzzle-naming">{text.deleting[isDraft ? "draftWarning" : "warning"]({ name })}</p>
      <div class="row">
        <Button onClick={confirm}>{text.deleting.confirm()}</Button>
        <Button primary onClick={onClose}>
          {text.deleting.keep()}
        </Button>
      </div>
    </Dialog>
  );
}
