import { type ReadonlySignal, signal } from "@preact/signals";
import { parseRoute, type Route, routeHash } from "./route.ts";

/** Marks the history entries from which Back leads to the home screen. */
const ABOVE_HOME = "above home";

export interface Navigation {
  route: ReadonlySignal<Route>;
  go(route: Route): void;
  /** Makes sure that Back leads home, whichever link or screens the player came by. */
  putHomeBeneath(): void;
}

export function createNavigation(whenNoHash: Route): Navigation {
  const current = (): Route => (location.hash ? parseRoute(location.hash) : whenNoHash);
  const route = signal(current());
  // `hashchange` comes a task later, when a timer of the screen that was left may have changed the address back.
  addEventListener("popstate", () => {
    route.value = current();
  });
  return {
    route,
    go(next) {
      const hash = routeHash(next);
      if (hash !== location.hash) history.pushState(route.value.game ? null : ABOVE_HOME, "", hash);
      route.value = next;
    },
    putHomeBeneath() {
      if (history.state === ABOVE_HOME) return;
      history.replaceState(null, "", routeHash({}));
      history.pushState(ABOVE_HOME, "", routeHash(route.value));
    },
  };
}
