import { type ReadonlySignal, signal } from "@preact/signals";
import { parseRoute, type Route, routeHash } from "./route.ts";

/** What is noted on a history entry. */
interface Entry {
  /** Only on an entry that the arcade itself led to. */
  isAboveHome?: boolean | undefined;
  /** The address of the entry before, where the arcade led from it to this one. */
  beneath?: string | undefined;
  /** A second entry for the same address, which is there for Back to use up. */
  isSpare?: boolean;
  isBeneathSpare?: boolean;
}

export interface Navigation {
  route: ReadonlySignal<Route>;
  /** `inPlace` leaves no history entry behind. */
  go(route: Route, inPlace?: boolean): void;
  /** Goes back a screen, or to `otherwise` if the player came straight here by a link. */
  back(otherwise: Route): void;
  /** For a screen's own back button: goes to the screen above it, and adds no history entry. */
  up(parent: Route): void;
  /** Makes sure that Back leads home, whichever link or screens the player came by. */
  putHomeBeneath(): void;
  /** Gives the next Back to `close`, for what has no address of its own. If that returns false, Back goes on as usual. */
  catchBack(close: () => boolean): void;
}

const entry = (): Entry => history.state ?? {};

export function createNavigation(whenNoHash: Route): Navigation {
  const current = (): Route => (location.hash ? parseRoute(location.hash) : whenNoHash);
  const route = signal(current());
  let wasOnSpare = entry().isSpare;
  let closeOnBack: (() => boolean) | undefined;

  function write(method: "pushState" | "replaceState", noted: Entry, hash?: string): void {
    history[method](noted, "", hash);
    wasOnSpare = noted.isSpare;
  }

  // `hashchange` comes a task later, when a timer of the screen that was left may have changed the address back.
  addEventListener("popstate", () => {
    const isCaught = wasOnSpare && entry().isBeneathSpare && routeHash(current()) === routeHash(route.value);
    wasOnSpare = entry().isSpare;
    if (!isCaught) route.value = current();
    else if (!closeOnBack?.()) history.back();
  });

  function go(next: Route, inPlace?: boolean): void {
    const hash = routeHash(next);
    const method = inPlace || entry().isSpare ? "replaceState" : "pushState";
    const isAboveHome = inPlace ? entry().isAboveHome === true : !route.value.game;
    const beneath = inPlace ? entry().beneath : routeHash(route.value);
    if (hash !== location.hash) write(method, { isAboveHome, beneath }, hash);
    route.value = next;
  }

  return {
    route,
    go,
    up: (parent) => (entry().beneath === routeHash(parent) ? history.back() : go(parent, true)),
    back(otherwise) {
      if (entry().isAboveHome !== undefined) return history.back();
      write("replaceState", {}, routeHash(otherwise));
      route.value = otherwise;
    },
    putHomeBeneath() {
      if (entry().isAboveHome) return;
      write("replaceState", {}, routeHash({}));
      write("pushState", { isAboveHome: true, beneath: routeHash({}) }, routeHash(route.value));
    },
    catchBack(close) {
      closeOnBack = close;
      if (entry().isSpare) return;
      write("replaceState", { ...entry(), isBeneathSpare: true });
      write("pushState", { isSpare: true, isAboveHome: entry().isAboveHome === undefined ? undefined : false });
    },
  };
}
