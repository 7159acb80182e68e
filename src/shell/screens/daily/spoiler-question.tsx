import type { JSX } from "preact";
import { dayText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Dialog } from "../../../platform/ui/dialog.tsx";
import type { SpoilerQuestion } from "../../play/questions.ts";
import { dailyText } from "../../text/daily.ts";

export function SpoilerDialog({ question }: { question: SpoilerQuestion }): JSX.Element {
  const { game, day, endsTry, goOn, dismiss } = question;
  const { spoiler } = dailyText;
  return (
    <Dialog title={spoiler.title()} onClose={dismiss}>
      <p>{(endsTry ? spoiler.endsTry : spoiler.question)({ game: game.text.title(), day: dayText(day) })}</p>
      <div class="row">
        <Button primary onClick={dismiss}>
          {spoiler.notYet()}
        </Button>
        <Button onClick={goOn}>{spoiler.goOn()}</Button>
      </div>
    </Dialog>
  );
}
