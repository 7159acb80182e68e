import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Run } from "../../../core/run.ts";
import { copyText, saveText, shareText } from "../../../platform/files.ts";
import { inTurn } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { type Share, shareOf } from "../../play/share-link.ts";
import { text } from "../../text/en.ts";
import { CopyByHand } from "./copy-by-hand.tsx";

interface LinkProps {
  /** It is made ahead of the tap, because Safari lets a page copy only during the tap itself. */
  making: Promise<Share>;
  fileName: string;
  /** Says why a file is offered too. */
  fileNote: string;
  /** What the system's share sheet sends before the link. */
  message: string;
  /** Where sharing is all that there is to do. */
  primary?: boolean;
}

/** What came of the last button that was pressed, with the link that it was about. */
interface Outcome {
  kind: "copied" | "notCopied" | "sent" | "notSent";
  link: string;
}

function describe({ kind, link }: Outcome, { reach, short, wholeRun }: Share, fileNote: string): string {
  return inTurn(
    kind === "copied" && text.sharing.copied[reach](),
    kind === "notSent" && text.sharing.notSent(),
    short && (link === short ? text.sharing.shortIsUnchecked() : text.sharing.longForChat()),
    wholeRun && fileNote,
  );
}

export function LinkButtons({ making, fileName, fileNote, message, primary = false }: LinkProps): JSX.Element {
  const [share, setShare] = useState<Share>();
  const [outcome, setOutcome] = useState<Outcome>();
  useLayoutEffect(() => {
    making.then(setShare);
  }, [making]);

  async function copy(link: string): Promise<void> {
    setOutcome({ kind: (await copyText(link)) ? "copied" : "notCopied", link });
  }

  async function send({ text: link, reach }: Share): Promise<void> {
    const advice = reach !== "anyone" && text.sharing.pasteThis();
    const fate = await shareText(`${inTurn(message, advice)} ${link}`);
    if (fate !== "closed") setOutcome({ kind: fate === "sent" ? "sent" : "notSent", link });
  }

  const { short, wholeRun } = share ?? {};
  return (
    <>
      <Button primary={primary} icon={ICONS.link} disabled={!share} onClick={() => share && copy(share.text)}>
        {text.sharing.copyLink()}
      </Button>
      {"share" in navigator && (
        <Button icon={ICONS.share} disabled={!share} onClick={() => share && send(share)}>
          {text.sharing.share()}
        </Button>
      )}
      {short && <Button onClick={() => copy(short)}>{text.sharing.copyShortLink()}</Button>}
      {wholeRun && (
        <Button icon={ICONS.save} onClick={() => saveText(fileName, `${wholeRun}\n`)}>
          {text.sharing.saveFile()}
        </Button>
      )}
      <p class="muted note wide" role="status">
        {(share && outcome && describe(outcome, share, fileNote)) || null}
      </p>
      {outcome?.kind === "notCopied" && <CopyByHand value={outcome.link} />}
    </>
  );
}

export function ShareButtons({ run, score, message }: { run: Run; score: number; message: string }): JSX.Element {
  const making = useMemo(() => shareOf(run, score, location), [run]);
  const fileName = `popcade-${run.game}-${score}.txt`;
  return (
    <LinkButtons primary making={making} fileName={fileName} fileNote={text.sharing.tooLong()} message={message} />
  );
}
