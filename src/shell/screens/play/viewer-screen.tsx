import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isOver } from "../../../core/play.ts";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { commandFor } from "../../../platform/input/keys.ts";
import { Button, IconButton } from "../../../platform/ui/button.tsx";
import { Choice } from "../../../platform/ui/choice.tsx";
import { Range } from "../../../platform/ui/fields.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { toggleMute, useArcade } from "../../arcade.ts";
import { keysInForce } from "../../play/commands.ts";
import { stopWatching, takeOver } from "../../play/launcher.tsx";
import type { Viewer } from "../../play/viewer.ts";
import { useWatch } from "../../watchable.ts";
import { runTitle } from "../run-title.ts";
import { MuteButton } from "../tool-buttons.tsx";
import { StageFrame } from "./stage-frame.tsx";

const SPEEDS = { 1: "1x", 2: "2x", 4: "4x", 8: "8x" };

function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function Transport({ viewer }: { viewer: Viewer }): JSX.Element {
  const arcade = useArcade();
  const { game } = viewer.stage;
  const playing = useWatch(viewer.playing);
  const position = useWatch(viewer.position);
  const speed = useWatch(viewer.speed);
  const spell = game.rules.tick ? clockTime : String;

  function goOn(): void {
    viewer.pause();
    takeOver(arcade, game, viewer.play.run);
  }

  return (
    <div class="transport">
      <IconButton
        icon={playing ? ICONS.pause : ICONS.play}
        label={playing ? "Pause" : "Resume"}
        onClick={playing ? viewer.pause : viewer.resume}
      />
      <Range
        aria-label="Seek"
        aria-valuetext={`${spell(position)} of ${spell(viewer.length)}`}
        min={0}
        max={viewer.length}
        step={game.rules.tick ? "any" : 1}
        value={position}
        onChange={(sought) => viewer.seek(Math.round(sought))}
      />
      <span class="muted">{`${spell(position)} / ${spell(viewer.length)}`}</span>
      <Choice<string>
        label="Speed"
        choices={SPEEDS}
        value={String(speed)}
        onChange={(next) => viewer.speed.set(Number(next))}
      />
      <Button label="Take over from here" disabled={isOver(viewer.play)} onClick={goOn}>
        Take over
      </Button>
    </div>
  );
}

export function ViewerScreen({ viewer }: { viewer: Viewer }): JSX.Element {
  const arcade = useArcade();
  const area = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.repeat || arcade.dialog.value) return;
      const command = commandFor(keysInForce(arcade.settings.value, viewer.stage.game), event);
      const isToggle = command === "pause" || (event.key === " " && event.target === area.current);
      if (event.key === "Escape") stopWatching(arcade);
      else if (command === "mute") toggleMute(arcade);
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
        <IconButton icon={ICONS.close} label="Close" onClick={() => stopWatching(arcade)} />
      </span>
    </>
  );
  const label = (
    <div class="remark">
      <dt>Replay</dt>
      <dd>{runTitle(viewer.stage.game, viewer.source)}</dd>
    </div>
  );
  return (
    <StageFrame
      stage={viewer.stage}
      area={area}
      figures={label}
      buttons={buttons}
      panel={<Transport viewer={viewer} />}
    />
  );
}
