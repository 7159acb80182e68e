import type { JSX } from "preact";
import type { Shelf, Store } from "../../../../platform/storage/store.ts";
import { Button } from "../../../../platform/ui/button.tsx";
import { Dialog } from "../../../../platform/ui/dialog.tsx";
import { text } from "../../text/en.ts";

/** Something that the player has asked to delete. */
export interface Deletion {
  name: string;
  isDraft?: boolean;
  shelves: Shelf[];
  id: string;
}

interface DeleteDialogProps {
  store: Store;
  deletion: Deletion;
  onClose(): void;
}

export function DeleteDialog({
  store,
  deletion: { name, isDraft, shelves, id },
  onClose,
}: DeleteDialogProps): JSX.Element {
  function confirm(): void {
    for (const shelf of shelves) store.remove(shelf, id);
    onClose();
  }

  return (
    <Dialog title={text.deleting.title()} onClose={onClose}>
      <p>{text.deleting[isDraft ? "draftWarning" : "warning"]({ name })}</p>
      <div class="row">
        <Button onClick={confirm}>{text.deleting.confirm()}</Button>
        <Button primary onClick={onClose}>
          {text.deleting.keep()}
        </Button>
      </div>
    </Dialog>
  );
}
