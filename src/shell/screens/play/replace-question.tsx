import type { JSX } from "preact";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import type { ReplaceQuestion } from "../../play/launcher.ts";
import { text } from "../../text/en.ts";
import { runName } from "../run-names.ts";

export function ReplaceDialog({ question }: { question: ReplaceQuestion }): JSX.Element {
  const { game, waiting, replace, keep, dismiss } = question;
  return (
    <Dialog title={text.replace.title()} onClose={dismiss}>
      <p>{text.replace.question({ run: runName(game, waiting) })}</p>
      <div class="row">
        <Button primary onClick={keep}>
          {text.replace.keep()}
        </Button>
        <Button onClick={replace}>{text.replace.replace()}</Button>
      </div>
    </Dialog>
  );
}
