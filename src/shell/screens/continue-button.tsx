import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { InputError } from "../../core/input-error.ts";
import { fastForward, lengthOf, replay } from "../../core/replay.ts";
import type { Rules, Status } from "../../core/rules.ts";
import type { Run } from "../../core/run.ts";
import type { Game, Mode } from "../../platform/game.ts";
import { Button } from "../../platform/ui/button.tsx";
import { ICONS } from "../../platform/ui/icon.tsx";
import { modeFor } from "../data/modes.ts";
import { text } from "../text/en.ts";
import { levelTextOf, runName } from "./run-names.ts";
import { useLauncher } from "./services.ts";

const TICKS_A_SLICE = 2000;
const TURNS_A_SLICE = 50;

/** Where a run stands. Only replaying it tells, so that is done after the menu shows, a slice at a time. */
function useStatus(rules: Rules, run: Run): Status | undefined {
  const [status, setStatus] = useState<Status>();
  const length = lengthOf(rules, run);
  useEffect(() => {
    if (length === 0) return setStatus(undefined);
    const play = replay(rules, run, 0);
    const slice = rules.tick ? TICKS_A_SLICE : TURNS_A_SLICE;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function replayTo(position: number): void {
      try {
        fastForward(play, run, Math.min(position, length));
      } catch (error) {
        // A damaged save keeps its plain name, and is explained when it is continued.
        if (error instanceof InputError) return;
        throw error;
      }
      if (position < length) timer = setTimeout(replayTo, 0, position + slice);
      else setStatus(rules.status(play.state));
    }
    replayTo(slice);
    return () => clearTimeout(timer);
  }, [run.id, length]);
  return status;
}

function standing(mode: Mode, name: string, { level, score }: Status): string {
  return level ? levelTextOf(mode).underWay({ level, run: name }) : text.menu.atScore({ count: score, run: name });
}

/** Resumes a waiting run, and says how far it has got. */
export function ContinueButton({ game, run, isFirst }: { game: Game; run: Run; isFirst: boolean }): JSX.Element {
  const { continueSaved } = useLauncher();
  const status = useStatus(modeFor(game, run.options).rules, run);
  const name = runName(game, run);
  return (
    <Button
      primary={isFirst}
      icon={ICONS.play}
      label={isFirst ? text.buttons.continue() : text.menu.continueKind[run.kind]()}
      note={status ? standing(modeFor(game, run.options), name, status) : name}
      onClick={() => continueSaved(game, run)}
    >
      {text.buttons.continue()}
    </Button>
  );
}
