import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isOver } from "../../../core/play.ts";
import { replay } from "../../../core/replay.ts";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { commandFor } from "../../../platform/input/keys.ts";
import { common } from "../../../platform/text/en.ts";
import { numberText } from "../../../platform/text/language.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { Choice } from "../../../platform/ui/choice.tsx";
import { Range } from "../../../platform/ui/fields.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { toggleMute } from "../../data/settings.ts";
import { keysInForce } from "../../play/commands.ts";
import type { Viewer } from "../../play/viewer.ts";
import { text } from "../../text/en.ts";
import { dialog } from "../dialogs.ts";
import { runName } from "../run-names.ts";
import { useLauncher, useSettings } from "../services.ts";
import { shareRun } from "../sharing/share-run.tsx";
import { MuteButton } from "../tool-buttons.tsx";
import { StageFrame } from "./stage-frame.tsx";

const SPEEDS = Object.fromEntries([1, 2, 4, 8].map((speed) => [speed, () => text.replay.times({ speed })]));

function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function ReplayControls({ viewer }: { viewer: Viewer }): JSX.Element {
  const { takeOver } = useLauncher();
  const { game, mode } = viewer.stage;
  const playing = viewer.playing.value;
  const position = viewer.stage.position.value;
  const speed = viewer.speed.value;
  const spell = mode.rules.tick ? clockTime : numberText;

  function goOn(): void {
    viewer.pause();
    takeOver(game, viewer.play.run);
  }

  function share(): void {
    viewer.pause();
    shareRun(game, viewer.source, mode.rules.status(replay(mode.rules, viewer.source).state).score);
  }

  return (
    <div class="transport">
      <IconButton
        icon={playing ? ICONS.pause : ICONS.play}
        label={playing ? text.buttons.pause() : text.replay.resume()}
        onClick={playing ? viewer.pause : viewer.resume}
      />
      <Range
        aria-label={text.replay.seek()}
        aria-valuetext={text.replay.position({ position: spell(position), length: spell(viewer.length) })}
        min={0}
        max={viewer.length}
        step={mode.rules.tick ? "any" : 1}
        value={position}
        onChange={(sought) => viewer.seek(Math.round(sought))}
      />
      <span class="muted">{`${spell(position)} / ${spell(viewer.length)}`}</span>
      <Choice<string>
        label={text.replay.speed()}
        choices={SPEEDS}
        value={String(speed)}
        onChange={(next) => {
          viewer.speed.value = Number(next);
        }}
      />
      <Button label={text.replay.takeOverHere()} disabled={isOver(viewer.play)} onClick={goOn}>
        {text.replay.takeOver()}
      </Button>
      <IconButton icon={ICONS.share} label={text.sharing.shareRun()} onClick={share} />
    </div>
  );
}

export function ViewerScreen({ viewer }: { viewer: Viewer }): JSX.Element {
  const { stopWatching, question } = useLauncher();
  const settings = useSettings();
  const area = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.repeat || dialog.value || question.value) return;
      const command = commandFor(keysInForce(settings.current.value, viewer.stage.game), event);
      const isToggle = command === "pause" || (event.key === " " && event.target === area.current);
      if (event.key === "Escape") stopWatching();
      else if (command === "mute") toggleMute(settings);
      else if (isToggle) (viewer.playing.value ? viewer.pause : viewer.resume)();
      else return;
      event.preventDefault();
    }
    area.current?.focus();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [viewer]);

  const buttons = (
    <>
      <MuteButton />
      <span data-back>
        <IconButton icon={ICONS.close} label={common.close()} onClick={stopWatching} />
      </span>
    </>
  );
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
      buttons={buttons}
      panel={<ReplayControls viewer={viewer} />}
    />
  );
}
