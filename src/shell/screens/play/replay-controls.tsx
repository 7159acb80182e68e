import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import type { Game } from "../../../platform/game.ts";
import { commandFor } from "../../../platform/input/keys.ts";
import { common } from "../../../platform/text/en.ts";
import { numberText } from "../../../platform/text/language.ts";
import { IconButton } from "../../../platform/ui/button.tsx";
import { Choice } from "../../../platform/ui/choice.tsx";
import { Range } from "../../../platform/ui/fields.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { toggleMute } from "../../data/settings.ts";
import { keysInForce } from "../../play/commands.ts";
import type { Playback } from "../../play/playback.ts";
import { text } from "../../text/en.ts";
import { dialog } from "../dialogs.ts";
import { useLauncher, useSettings } from "../services.ts";
import { MuteButton } from "../tool-buttons.tsx";

const SPEEDS = Object.fromEntries([1, 2, 4, 8].map((speed) => [speed, () => text.replay.times({ speed })]));

export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

interface ReplayControlsProps {
  playback: Playback;
  position: ReadonlySignal<number>;
  isInTicks: boolean;
  /** More buttons. */
  children?: ComponentChildren;
}

export function ReplayControls({ playback, position, isInTicks, children }: ReplayControlsProps): JSX.Element {
  const playing = playback.playing.value;
  const [reached, length] = [position.value, playback.length].map((place) =>
    isInTicks ? clockTime(place) : numberText(place),
  );
  return (
    <div class="transport">
      <IconButton
        icon={playing ? ICONS.pause : ICONS.play}
        label={playing ? text.buttons.pause() : text.replay.resume()}
        onClick={playing ? playback.pause : playback.resume}
      />
      <Range
        aria-label={text.replay.seek()}
        aria-valuetext={text.replay.position({ position: reached, length })}
        min={0}
        max={playback.length}
        step={isInTicks ? "any" : 1}
        value={position.value}
        onChange={(sought) => playback.seek(Math.round(sought))}
      />
      <span class="muted">{`${reached} / ${length}`}</span>
      <Choice<string>
        label={text.replay.speed()}
        choices={SPEEDS}
        value={String(playback.speed.value)}
        onChange={(next) => {
          playback.speed.value = Number(next);
        }}
      />
      {children}
    </div>
  );
}

/** They stand where play has Mute and Pause. */
export function ReplayButtons(): JSX.Element {
  const { stopWatching } = useLauncher();
  return (
    <>
      <MuteButton />
      <span data-back>
        <IconButton icon={ICONS.close} label={common.close()} onClick={stopWatching} />
      </span>
    </>
  );
}

export function useReplayKeys(playback: Playback, game: Game, area: RefObject<HTMLElement | null>): void {
  const { stopWatching, question } = useLauncher();
  const settings = useSettings();
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.repeat || dialog.value || question.value) return;
      const command = commandFor(keysInForce(settings.current.value, game), event);
      const isToggle = command === "pause" || (event.key === " " && event.target === area.current);
      if (event.key === "Escape") stopWatching();
      else if (command === "mute") toggleMute(settings);
      else if (isToggle) (playback.playing.value ? playback.pause : playback.resume)();
      else return;
      event.preventDefault();
    }
    area.current?.focus();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [playback]);
}
