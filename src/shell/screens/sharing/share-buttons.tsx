import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Run } from "../../../core/run.ts";
import { copyText, saveText } from "../../../platform/files.ts";
import { inTurn } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { type Share, shareOf } from "../../play/share-link.ts";
import { text } from "../../text/en.ts";
import { CopyByHand } from "./copy-by-hand.tsx";

export function ShareButtons({ run, score, message }: { run: Run; score: number; message: string }): JSX.Element {
  const [share, setShare] = useState<Share>();
  const [outcome, setOutcome] = useState<"copied" | "refused" | "sent">();
  // It is made ahead of the tap, because Safari lets a page copy only during the tap itself.
  useLayoutEffect(() => {
    shareOf(run, score, location).then(setShare);
  }, [run]);

  async function copy(): Promise<void> {
    if (share) setOutcome((await copyText(share.text)) ? "copied" : "refused");
  }

  function send(): void {
    if (!share) return;
    setOutcome("sent");
    const advice = share.reach !== "anyone" && text.sharing.pasteThis();
    // Closing the sheet without sending rejects too.
    navigator.share({ text: `${inTurn(message, advice)} ${share.text}` }).catch(() => {});
  }

  const wholeRun = outcome && share?.wholeRun;
  return (
    <>
      <Button icon={ICONS.link} disabled={!share} onClick={copy}>
        {text.sharing.copyLink()}
      </Button>
      {"share" in navigator && (
        <Button icon={ICONS.share} disabled={!share} onClick={send}>
          {text.sharing.share()}
        </Button>
      )}
      <p class="muted note wide" role="status">
        {inTurn(
          share && outcome === "copied" && text.sharing.copied[share.reach](),
          wholeRun && text.sharing.tooLong(),
        ) || null}
      </p>
      {share && outcome === "refused" && <CopyByHand value={share.text} />}
      {wholeRun && (
        <Button icon={ICONS.save} onClick={() => saveText(`popcade-${run.game}-${score}.txt`, `${wholeRun}\n`)}>
          {text.sharing.saveFile()}
        </Button>
      )}
    </>
  );
}
