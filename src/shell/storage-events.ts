import { effect, type ReadonlySignal } from "@preact/signals";
import type { Store } from "../platform/storage/store.ts";
import type { History } from "./data/history.ts";

export function followOtherTabs(store: Store): void {
  addEventListener("storage", ({ key, oldValue, newValue }) => {
    // Another tab in play rewrites its save every second, and no screen shows enough of it to matter.
    const isProgress = key?.includes("/save/") && oldValue !== null && newValue !== null;
    if (!isProgress) store.noteChange(key);
  });
  // A page that was frozen in the background has missed those events.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) store.noteChange();
  });
}

/** Asks the browser not to evict storage, once there is a record to lose. Firefox puts the question to the player. */
export function protectStorage({ results }: History, session: ReadonlySignal<unknown>): void {
  let hasPlayed = false;
  const stop = effect(() => {
    hasPlayed ||= session.value !== undefined;
    if (!hasPlayed || session.value || results.value.length === 0) return;
    stop();
    navigator.storage?.persist?.().catch(() => {});
  });
}
