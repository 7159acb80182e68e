import { effect, type ReadonlySignal } from "@preact/signals";
import type { Archive } from "./data/archive.ts";
import type { History } from "./data/history.ts";

/** Tabs tell each other of their commits, but a frozen page misses that, and a closed or older one says nothing. */
export function followOtherTabs({ catchUp }: Archive): void {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) catchUp();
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
