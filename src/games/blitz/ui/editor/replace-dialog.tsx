import type { JSX } from "preact";
import { Button } from "../../../../platform/ui/button.tsx";
import { Dialog } from "../../../../platform/ui/dialog.tsx";
import { text } from "../../text/en.ts";

interface ReplaceDialogProps {
  name: string;
  onReplace(): void;
  onCopy(): void;
  onClose(): void;
}

/** Asks before a saved puzzle's board is overwritten. */
export function ReplaceDialog({ name, onReplace, onCopy, onClose }: ReplaceDialogProps): JSX.Element {
  return (
    <Dialog title={text.editor.replaceTitle()} onClose={onClose}>
      <p class="puzzle-naming">{text.editor.replaceWarning({ name })}</p>
      <div class="row">
        <Button onClick={onReplace}>{text.editor.replace()}</Button>
        <Button primary onClick={onCopy}>
          {text.editor.keepBoth()}
        </Button>
      </div>
    </Dialog>
  );
}
