import { type ReadonlySignal, signal } from "@preact/signals";
import type { Feedback } from "../../platform/cabinet.ts";
import type { Loop } from "../../platform/loop.ts";
import type { Music } from "../../platform/sound/speaker.ts";
import type { Surroundings } from "./surroundings.ts";

const TIP_MS = 4500;
/** Above this speed a replay's sounds would only be noise. */
const FASTEST_AUDIBLE_SPEED = 2;

/** A scene's feedback, with the switches that the shell keeps for itself. */
export interface StageFeedback extends Feedback {
  shownTip: ReadonlySignal<string>;
  setMusicOn(on: boolean): void;
  dispose(): void;
}

export function createFeedback(
  { settings, speaker, announce }: Surroundings,
  loop: Pick<Loop, "speed">,
  hasPlayer: boolean,
): StageFeedback {
  const shownTip = signal("");
  let tipTimer: ReturnType<typeof setTimeout> | undefined;
  let music: Music | undefined;
  let musicOn = false;

  function setMusicOn(on: boolean): void {
    if (on || musicOn) speaker.setMusic(on ? music : undefined);
    musicOn = on;
  }

  return {
    shownTip,
    setMusicOn,
    announce,
    play(sound) {
      if (loop.speed <= FASTEST_AUDIBLE_SPEED) speaker.play(sound);
    },
    setMusic(next) {
      music = next;
      if (musicOn) speaker.setMusic(music);
    },
    vibrate(milliseconds) {
      if (settings.current.value.vibration && hasPlayer) navigator.vibrate?.(milliseconds);
    },
    tip(text) {
      shownTip.value = text;
      announce(text);
      clearTimeout(tipTimer);
      tipTimer = setTimeout(() => {
        shownTip.value = "";
      }, TIP_MS);
    },
    dispose() {
      setMusicOn(false);
      clearTimeout(tipTimer);
    },
  };
}
