import type { JSX } from "preact";
import { isPractice } from "../../../core/run.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import type { ReplaceQuestion } from "../../play/questions.ts";
import { dailyText } from "../../text/daily.ts";
import { text } from "../../text/en.ts";
import { runName } from "../run-names.ts";

type Answers = Pick<ReplaceQuestion, "replace" | "keep" | "dismiss">;

interface ChoiceProps extends Answers {
  /** Of the run or match that waits. */
  name: string;
  asking?: typeof text.replace.question | undefined;
}

export function ReplaceChoice({
  name,
  asking = text.replace.question,
  replace,
  keep,
  dismiss,
}: ChoiceProps): JSX.Element {
  return (
    <Dialog title={text.replace.title()} onClose={dismiss}>
      <p>{asking({ run: name })}</p>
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
  const { game, waiting } = question;
  const isFirstTry = waiting.kind === "daily" && !isPractice(waiting.help);
  return (
    <ReplaceChoice name={runName(game, waiting)} asking={isFirstTry ? dailyText.play.ends : undefined} {...question} />
  );
}
