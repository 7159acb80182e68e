import type { Signal } from "@preact/signals";
import { REVIEW_SCREEN, type Route, routeHash } from "./route.ts";

/** Keeps a card or a replay, which has no address of its own, while a review that it opened is on show. */
export interface SetAside {
  keep(at: Route): void;
  /** Brings back what was kept at this address. Once the player has left reviews behind, the rest is let go. */
  arrive(at: Route): void;
}

export function createSetAside(slots: readonly Signal<{ dispose(): void } | undefined>[]): SetAside {
  const kept = new Map<string, ({ dispose(): void } | undefined)[]>();
  return {
    keep(at) {
      kept.set(
        routeHash(at),
        slots.map((slot) => slot.peek()),
      );
      for (const slot of slots) slot.value = undefined;
    },
    arrive(at) {
      const hash = routeHash(at);
      for (const [index, thing] of kept.get(hash)?.entries() ?? []) slots[index].value = thing;
      kept.delete(hash);
      if (at.screen === REVIEW_SCREEN) return;
      for (const thing of [...kept.values()].flat()) thing?.dispose();
      kept.clear();
    },
  };
}
