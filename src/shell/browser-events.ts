import type { Device } from "../platform/input/controls.ts";
import { watchGamepads } from "../platform/input/gamepads.ts";
import { learnKeyboardLayout } from "../platform/input/keys.ts";
import { steerMenus } from "../platform/input/pad-menus.ts";
import type { Arcade } from "./arcade.ts";
import { noticingBadInput } from "./bad-input.ts";
import { openFile, openText } from "./screens/open-text.ts";

/** Starting or stopping the browser's scan for gamepads blocks the page, so a new screen is painted first. */
const GAMEPAD_SCAN_DELAY_MS = 400;

function noteDevice({ device }: Arcade, used: Device): void {
  if (device.value === used) return;
  document.documentElement.dataset.device = used;
  device.set(used);
}

function connectSound({ speaker, settings }: Arcade): void {
  const applyVolumes = (): void => {
    const { muted, effectsPercent, musicPercent } = settings.value;
    speaker.setVolumes({ effects: muted ? 0 : effectsPercent / 100, music: muted ? 0 : musicPercent / 100 });
  };
  settings.watch(applyVolumes);
  applyVolumes();
  // A click follows the handler that may have just unmuted.
  for (const gesture of ["keydown", "pointerup", "click"]) addEventListener(gesture, speaker.unlock);
}

function pauseAll({ session, viewer }: Arcade): void {
  session.value?.pause();
  viewer.value?.pause();
}

function connectInput(arcade: Arcade): void {
  learnKeyboardLayout();
  addEventListener("keydown", () => noteDevice(arcade, "keys"), true);
  addEventListener(
    "pointerdown",
    (event) => noteDevice(arcade, event.pointerType === "mouse" ? "mouse" : "touch"),
    true,
  );
}

function connectGamepads(arcade: Arcade): void {
  const setListening = watchGamepads({
    press(button, repeat) {
      if (!document.hasFocus()) return;
      noteDevice(arcade, "gamepad");
      if (!arcade.session.value?.input.pressButton(button, repeat)) steerMenus(button, repeat);
    },
    release: (button) => arcade.session.value?.input.releaseButton(button),
    disconnect: () => pauseAll(arcade),
  });
  // A phone's battery is spared the scan during a run played by touch. A pad that is already there goes on working.
  const isWanted = (): boolean => !(arcade.session.value && arcade.device.value === "touch");
  const follow = (): void => void setTimeout(() => setListening(isWanted()), GAMEPAD_SCAN_DELAY_MS);
  arcade.session.watch(follow);
  arcade.device.watch(follow);
  follow();
}

function connectFileDrop(arcade: Arcade): void {
  const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (carriesFiles(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    // Left to itself, the browser would leave the arcade to show the file.
    event.preventDefault();
    pauseAll(arcade);
    openFile(arcade, file);
  });
}

function connectPaste(arcade: Arcade): void {
  addEventListener("paste", ({ target, clipboardData }) => {
    const isTyping =
      target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
    const isBusy = arcade.session.value || arcade.viewer.value || document.querySelector("dialog");
    const text = clipboardData?.getData("text");
    if (text && !isTyping && !isBusy) noticingBadInput(arcade, () => openText(arcade, text));
  });
}

/** Asks the browser not to evict storage, once there is a record to lose. Firefox puts the question to the player. */
function protectStorage({ session, history }: Arcade): void {
  const stopWatching = session.watch(() => {
    if (session.value || history.results().length === 0) return;
    stopWatching();
    navigator.storage?.persist?.().catch(() => {});
  });
}

/** Ties the arcade to the page, once, for as long as the page lives. */
export function connectBrowserEvents(arcade: Arcade): void {
  connectSound(arcade);
  connectInput(arcade);
  connectGamepads(arcade);
  connectFileDrop(arcade);
  connectPaste(arcade);
  protectStorage(arcade);
  addEventListener("blur", () => pauseAll(arcade));
  addEventListener("pagehide", () => pauseAll(arcade));
  document.addEventListener("visibilitychange", () => {
    // Coming back also renders afresh, since the date may have changed.
    if (document.hidden) pauseAll(arcade);
    else arcade.reload();
  });
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    // Another tab in play rewrites its save every second, and no screen shows enough of it to matter.
    const isProgress = key?.includes("/save/") && oldValue !== null && newValue !== null;
    if (!isProgress) arcade.reload();
  });
}
