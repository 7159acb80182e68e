import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Device } from "../platform/input/controls.ts";
import { watchGamepads } from "../platform/input/gamepads.ts";
import { learnKeyboardLayout } from "../platform/input/keys.ts";
import { steerMenus } from "../platform/input/pad-menus.ts";
import type { Speaker } from "../platform/sound/speaker.ts";
import type { Settings } from "./data/settings.ts";
import type { Launcher } from "./play/launcher.ts";

/** Starting or stopping the browser's scan for gamepads blocks the page, so a new screen is painted first. */
const GAMEPAD_SCAN_DELAY_MS = 400;

/** The device that was used last, which the style sheet is told too. */
export function followDevice(): Signal<Device> {
  const device = signal<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
  const use = (used: Device): void => {
    device.value = used;
  };
  learnKeyboardLayout();
  addEventListener("keydown", () => use("keys"), true);
  addEventListener("pointerdown", ({ pointerType }) => use(pointerType === "mouse" ? "mouse" : "touch"), true);
  effect(() => {
    document.documentElement.dataset.device = device.value;
  });
  return device;
}

export function connectSound(speaker: Speaker, settings: ReadonlySignal<Settings>): void {
  effect(() => {
    const { muted, effectsPercent, musicPercent } = settings.value;
    speaker.setVolumes({ effects: muted ? 0 : effectsPercent / 100, music: muted ? 0 : musicPercent / 100 });
  });
  // A click follows the handler that may have just unmuted.
  for (const gesture of ["keydown", "pointerup", "click"]) addEventListener(gesture, speaker.unlock);
}

export function connectGamepads({ session, pause }: Pick<Launcher, "session" | "pause">, device: Signal<Device>): void {
  const setListening = watchGamepads({
    press(button, repeat) {
      if (!document.hasFocus()) return;
      device.value = "gamepad";
      if (!session.value?.input.pressButton(button, repeat)) steerMenus(button, repeat);
    },
    release: (button) => session.value?.input.releaseButton(button),
    disconnect: pause,
  });
  // A phone's battery is spared the scan during a run played by touch. A pad that is already there goes on working.
  const isWanted = computed(() => !(session.value && device.value === "touch"));
  isWanted.subscribe(() => setTimeout(() => setListening(isWanted.value), GAMEPAD_SCAN_DELAY_MS));
}

export function pauseWhenAway({ pause }: Pick<Launcher, "pause">): void {
  addEventListener("blur", pause);
  addEventListener("pagehide", pause);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) pause();
  });
}
