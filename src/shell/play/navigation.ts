import { type Watchable, watchable } from "../watchable.ts";
import { parseRoute, type Route, routeHash } from "./route.ts";

/** Marks the history entries from which Back leads to the home screen. */
const ABOVE_HOME = "above home";

export interface Navigation {
  route: Watchable<Route>;
  go(route: Route): void;
  /** Makes sure that Back leads home, whichever link or screens the player came by. */
  putHomeBeneath(): void;
}

export function createNavigation(whenNoHash: Route): Navigation {
  const current = (): Route => (location.hash ? parseRoute(location.hash) : whenNoHash);
  const route = watchable(current());
  // `hashchange` comes a task later, when a timer of the screen that was left may have changed the address back.
  addEventListener("popstate", () => route.set(current()));
  return {
    route,
    go(next) {
      const hash = routeHash(next);
      if (hash !== location.hash) history.pushState(route.value.game ? null : ABOVE_HOME, "", hash);
      route.set(next);
    },
    putHomeBeneath() {
      if (history.state === ABOVE_HOME) return;
      history.replaceState(null, "", routeHash({}));
      history.pushState(ABOVE_HOME, "", routeHash(route.value));
    },
  };
}
