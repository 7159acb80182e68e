import { computed, effect, type ReadonlySignal, type Signal } from "@preact/signals";
import { carryOver } from "../platform/input/carry-over.ts";
import { type Device, PAD } from "../platform/input/controls.ts";
import { watchGamepads } from "../platform/input/gamepads.ts";
import { steerMenus } from "../platform/input/pad-menus.ts";
import type { Speaker } from "../platform/sound/speaker.ts";
import { keepScreenOn } from "../platform/wake-lock.ts";
import type { Settings } from "./data/settings.ts";
import type { Launcher } from "./play/launcher.ts";
import { openSeating } from "./play/match/seating.ts";
import type { Navigation } from "./play/navigation.ts";

/** Starting or stopping the browser's scan for gamepads blocks the page, so a new screen is painted first. */
const GAMEPAD_SCAN_DELAY_MS = 400;

export function connectSound(speaker: Speaker, settings: ReadonlySignal<Settings>): void {
  effect(() => {
    const { muted, effectsPercent, musicPercent } = settings.value;
    speaker.setVolumes({ effects: muted ? 0 : effectsPercent / 100, music: muted ? 0 : musicPercent / 100 });
  });
  // An iPhone can come back from another app with its audio clock frozen, and only a new output plays again.
  let wasAway = false;
  document.addEventListener("visibilitychange", () => {
    wasAway = true;
  });
  function onGesture(): void {
    if (wasAway) speaker.discard();
    wasAway = false;
    speaker.unlock();
  }
  // A click follows the handler that may have just unmuted.
  for (const gesture of ["keydown", "pointerup", "click"]) addEventListener(gesture, onGesture);
}

/** Tells `carryOver` of each new screen, so that a press reaches only the one it was meant for. Dialogs report themselves. */
export function reportScreens({ route }: Pick<Navigation, "route">, { inHand, viewer }: Launcher): void {
  // A finger may be down on home already, and that screen has not changed.
  let isFollowing = false;
  for (const screen of [route, inHand, viewer]) screen.subscribe(() => isFollowing && carryOver.changeScreen());
  isFollowing = true;
}

/** Only the confirm button works both menus and games. Any other may be held into play, or pressed twice running. */
function isPadCarriedOver(button: number, repeat: boolean, pad: number, isInPlay: boolean): boolean {
  const press = { source: `pad ${pad} ${button}`, kind: "button", timeMs: performance.now(), repeat } as const;
  if (!carryOver.isCarriedOver(press)) return false;
  return button === PAD.confirm || carryOver.isWaiting() || (repeat && !isInPlay);
}

export function connectGamepads(
  { inHand, pause }: Pick<Launcher, "inHand" | "pause">,
  device: Signal<Device>,
  speaker: Speaker,
): void {
  const setListening = watchGamepads({
    press(button, repeat, pad) {
      if (!document.hasFocus()) return;
      device.value = "gamepad";
      if (!repeat) speaker.unlock();
      if (isPadCarriedOver(button, repeat, pad, inHand.value?.phase.value === "playing")) return;
      if (openSeating.value?.pressButton(button, pad)) return;
      if (!inHand.value?.input.pressButton(button, repeat, pad)) steerMenus(button, repeat);
    },
    release: (button, pad) => inHand.value?.input.releaseButton(button, pad),
    // Chromium lets sound start from a pad's button, and Safari from its arrival.
    connect: speaker.unlock,
    disconnect(pad) {
      openSeating.value?.unplug(pad);
      pause();
    },
  });
  // A phone's battery is spared the scan during a run played by touch. A pad that is already there goes on working.
  const isWanted = computed(() => !(inHand.value && device.value === "touch"));
  isWanted.subscribe(() => setTimeout(() => setListening(isWanted.value), GAMEPAD_SCAN_DELAY_MS));
}

/** Turning the phone takes both hands, and may turn the field under a held direction. */
export function pauseOnRotation({ session, match }: Pick<Launcher, "session" | "match">): void {
  matchMedia("(orientation: portrait)").addEventListener("change", () => {
    if (session.value?.stage.mode.rules.tick) session.value.pause();
    match.value?.pause();
  });
}

/** Neither a replay nor a gamepad counts as activity, so the screen would go to sleep. */
export function keepScreenOnInPlay({ inHand, viewer }: Launcher, device: ReadonlySignal<Device>): void {
  const isNeeded = computed(
    () => viewer.value?.playing.value ?? (inHand.value?.phase.value === "playing" && device.value === "gamepad"),
  );
  effect(() => (isNeeded.value ? keepScreenOn() : undefined));
}

export function pauseWhenAway({ pause }: Pick<Launcher, "pause">): void {
  addEventListener("blur", pause);
  addEventListener("pagehide", pause);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) pause();
  });
}
