import { MAX_SEED_LENGTH } from "../../core/run.ts";

/** Browsers take longer addresses, but Chromium's address bar shows, and so copies, only 32 kB of one. */
export const MAX_LINK_LENGTH = 30_000;

/** It stands in a game's place, for the calendar and the friends' table. */
export const DAILY_ROUTE = "daily";

/** So does this, before a room's code. */
export const ROOM_ROUTE = "room";

/** The screen at which a run's code opens its review. */
export const REVIEW_SCREEN = "review";

/** Where the player is: `#/<game>/<screen>?seed=TEXT&run=CODE`. Without a game it is the home screen. */
export interface Route {
  game?: string | undefined;
  screen?: string | undefined;
  seed?: string | undefined;
  code?: string | undefined;
}

export function parseRoute(hash: string): Route {
  const [, path, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) as RegExpExecArray;
  const [game, screen] = path.toLowerCase().split("/");
  const parameters = new URLSearchParams(query);
  return {
    game: game || undefined,
    screen: screen || undefined,
    seed: parameters.get("seed")?.slice(0, MAX_SEED_LENGTH) || undefined,
    code: parameters.get("run") ?? undefined,
  };
}

export function routeHash({ game, screen, seed, code }: Route): string {
  const parameters = new URLSearchParams();
  if (seed) parameters.set("seed", seed);
  // A long code came from a file, and could be more than an address bar holds.
  if (code && code.length < MAX_LINK_LENGTH) parameters.set("run", code);
  const query = String(parameters);
  return `#/${[game, screen].filter(Boolean).join("/")}${query && `?${query}`}`;
}
