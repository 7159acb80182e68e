import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Run } from "../../../core/run.ts";
import { copyText, saveText } from "../../../platform/files.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { type Reach, type Share, shareOf } from "../../play/share-link.ts";
import { CopyByHand } from "./copy-by-hand.tsx";

const COPIED: Readonly<Record<Reach, string>> = {
  anyone: "Link copied.",
  loopback: "Link copied. It opens only where Popcade runs, but a friend can paste it into their own copy.",
  file: "Code copied. A friend can paste it into their own copy of Popcade.",
};
const TOO_LONG = "This run is too long for a link, so only its seed and score go, unchecked. A file holds all of it.";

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
    const advice = share.reach === "anyone" ? "" : " Paste this into Popcade:";
    // Closing the sheet without sending rejects too.
    navigator.share({ text: `${message}${advice} ${share.text}` }).catch(() => {});
  }

  const wholeRun = outcome && share?.wholeRun;
  return (
    <>
      <Button icon={ICONS.link} disabled={!share} onClick={copy}>
        Copy link
      </Button>
      {"share" in navigator && (
        <Button icon={ICONS.share} disabled={!share} onClick={send}>
          Share
        </Button>
      )}
      <p class="muted note wide" role="status">
        {[share && outcome === "copied" && COPIED[share.reach], wholeRun && TOO_LONG].filter(Boolean).join(" ") || null}
      </p>
      {share && outcome === "refused" && <CopyByHand text={share.text} />}
      {wholeRun && (
        <Button icon={ICONS.save} onClick={() => saveText(`popcade-${run.game}-${score}.txt`, `${wholeRun}\n`)}>
          Save as file
        </Button>
      )}
    </>
  );
}
