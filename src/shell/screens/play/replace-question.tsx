import type { JSX } from "preact";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import type { ReplaceQuestion } from "../../play/launcher.ts";
import { text } from "../../text/en.ts";
import { runName } from "../run-names.ts";

type Answers = Pick<ReplaceQuestion, "replace" | "keep" | "dismiss">;

/** `name` is that of the run or match that waits. */
export function ReplaceChoice({ name, replace, keep, dismiss }: Answers & { name: string }): JSX.Element {
  return (
    <Dialog title={text.replace.title()} onClose={dismiss}>
      <p>{text.replace.question({ run: name })}</p>
      <div class="row">
        <Button primary onClick={keep}>
          {text.replace.keep()}
        </Button>
        <Button onClick={replace}>{text.replace.replace()}</Button>
      </div>
    </Dialog>
  );
}

export function ReplaceDialog({ question }: { question: ReplaceQuestion }): JSX.Element {
  return <ReplaceChoice name={runName(question.game, question.waiting)} {...question} />;
}
