import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isOver } from "../../../core/play.ts";
import { replay } from "../../../core/replay.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import type { Viewer } from "../../play/viewer.ts";
import { text } from "../../text/en.ts";
import { ReviewButton } from "../review.tsx";
import { runName } from "../run-names.ts";
import { useLauncher } from "../services.ts";
import { shareRun } from "../sharing/share-run.tsx";
import { ReplayButtons, ReplayControls, useReplayKeys } from "./replay-controls.tsx";
import { StageFrame } from "./stage-frame.tsx";

function RunControls({ viewer }: { viewer: Viewer }): JSX.Element {
  const { takeOver } = useLauncher();
  const { game, mode, position } = viewer.stage;
  const isAtGameOver = position.value === viewer.length && isOver(viewer.play);

  function goOn(): void {
    viewer.pause();
    takeOver(game, viewer.play.run);
  }

  function share(): void {
    viewer.pause();
    shareRun(game, viewer.source, mode.rules.status(replay(mode.rules, viewer.source).state).score);
  }

  return (
    <ReplayControls playback={viewer} position={position} isInTicks={mode.rules.tick !== undefined}>
      <Button label={text.replay.takeOverHere()} disabled={isAtGameOver} onClick={goOn}>
        {text.replay.takeOver()}
      </Button>
      <IconButton icon={ICONS.share} label={text.sharing.shareRun()} onClick={share} />
    </ReplayControls>
  );
}

export function ViewerScreen({ viewer }: { viewer: Viewer }): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  useReplayKeys(viewer, viewer.stage.game, area);
  const label = (
    <div class="remark">
      <dt>{text.replay.title()}</dt>
      <dd>{runName(viewer.stage.game, viewer.source)}</dd>
    </div>
  );
  return (
    <StageFrame
      stage={viewer.stage}
      area={area}
      figures={label}
      buttons={
        <>
          <ReviewButton game={viewer.stage.game} run={viewer.source} />
          <ReplayButtons />
        </>
      }
      panel={<RunControls viewer={viewer} />}
    />
  );
}
