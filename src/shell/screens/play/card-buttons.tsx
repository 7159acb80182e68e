import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { dayOfSeed } from "../../data/daily/challenge.ts";
import type { Session } from "../../play/session.ts";
import type { Share } from "../../play/share-link.ts";
import { text } from "../../text/en.ts";
import { useArchive, useLauncher } from "../services.ts";
import { LinkButtons } from "../sharing/share-buttons.tsx";
import { LeaveButtons } from "./leave-buttons.tsx";

interface CardButtonsProps {
  session: Session;
  making: Promise<Share>;
  /** A main button to take the place of Play again. */
  onward?: JSX.Element;
}

/** What is seldom wanted, in small type. Where there is more than Watch, it is a level down. */
function QuietRow({ session }: { session: Session }): JSX.Element {
  const { watch } = useLauncher();
  const [isOpen, setOpen] = useState(false);
  const row = useRef<HTMLDivElement>(null);
  const canRewind = session.canUndo();
  // More has gone, and the focus with it.
  useLayoutEffect(() => {
    if (isOpen) row.current?.querySelector("button")?.focus();
  }, [isOpen]);

  return (
    <div class="quiet-row wide" ref={row}>
      {canRewind && !isOpen ? (
        <Button key="more" icon={ICONS.more} onClick={() => setOpen(true)}>
          {text.over.more()}
        </Button>
      ) : (
        <Button icon={ICONS.watch} onClick={() => watch(session.stage.game, session.liveRun.play.run)}>
          {text.buttons.watch()}
        </Button>
      )}
      {isOpen && (
        <Button
          icon={ICONS.restart}
          label={text.buttons.restart()}
          note={text.over.thisBoard()}
          onClick={() => session.undo(Number.POSITIVE_INFINITY)}
        >
          {text.buttons.restart()}
        </Button>
      )}
      <LeaveButtons />
    </div>
  );
}

/** The buttons of a finished run: one main one, the link, and a quiet row. */
export function CardButtons({ session, making, onward }: CardButtonsProps): JSX.Element {
  const { playAgain } = useLauncher();
  const { game, status } = session.stage;
  const { score } = status.value;
  const day = dayOfSeed(session.start.run.seed);
  const { tries } = useArchive();
  const isPracticeNext = day !== undefined && onward !== undefined && !tries.isOpen(game.id, day);
  const again = text.buttons.playAgain();
  return (
    <div class="button-grid">
      {onward}
      <Button
        primary={!onward}
        icon={ICONS.restart}
        label={again}
        note={isPracticeNext ? text.help.practice() : undefined}
        onClick={() => playAgain(game, session.start)}
      >
        {again}
      </Button>
      {session.canUndo() && (
        <Button icon={ICONS.undo} onClick={() => session.undo(1)}>
          {text.buttons.undo()}
        </Button>
      )}
      <LinkButtons
        making={making}
        fileName={`popcade-${game.id}-${score}.txt`}
        fileNote={text.sharing.tooLong()}
        message={text.over.boast({ score, game: game.text.title() })}
      />
      <QuietRow session={session} />
    </div>
  );
}
