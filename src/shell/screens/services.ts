import type { ReadonlySignal } from "@preact/signals";
import { type ComponentType, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Medal } from "../../core/medals.ts";
import type { Result } from "../../core/result.ts";
import type { Game, Listing } from "../../platform/game.ts";
import type { Archive } from "../data/archive.ts";
import type { KeptSettings } from "../data/settings.ts";
import type { MedalTargets } from "../play/daily/medal-targets.ts";
import type { Launcher } from "../play/launcher.ts";
import type { LocalMatches } from "../play/match/local-matches.ts";
import type { Messages } from "../play/messages.ts";
import type { Navigation } from "../play/navigation.ts";
import type { Rooms } from "../play/room/rooms.ts";
import type { Surroundings } from "../play/surroundings.ts";

/** What `rest.ts` makes, once. A screen takes only the ones that it needs, through the hooks below. */
export interface Services {
  games: readonly Game[];
  archive: Archive;
  surroundings: Surroundings;
  navigation: Navigation;
  launcher: Launcher;
  localMatches: LocalMatches;
  dailies: { date: ReadonlySignal<string>; targetsOf: MedalTargets };
  rooms: Rooms;
  messages: Messages;
}

/** A medal, a daily that is `done` without one, or one that is still `open`. */
export type Award = Medal | "done" | "open";

/** What home takes from the rest of the arcade, once that is unpacked. Games go by their IDs. */
export interface Rest {
  services: Services;
  /** The screen in front, unless that is home. */
  screen(): JSX.Element | undefined;
  /** Dialogs and messages, which lie over any screen. */
  Overlays: ComponentType;
  Cover: ComponentType<{ id: string }>;
  Stars: ComponentType<{ id: string }>;
  bestOf(id: string): string | undefined;
  awardOf(result: Result): Award;
  continueGame(id: string): void;
  brief(id: string, day: string): void;
  summarise(day: string): void;
  openImport(): void;
  openSettings(): void;
}

/** What `main.tsx` makes, which is all that home can count on. */
export interface HomeServices extends Pick<Services, "archive" | "navigation"> {
  listings: readonly Listing[];
  date: ReadonlySignal<string>;
  rest: Rest | undefined;
  /** Acts at once if the rest is there, or else when it is. Of several that wait, only the last counts, as with links. */
  withRest(act: (rest: Rest) => void): void;
}

export const ServicesContext = createContext<HomeServices | undefined>(undefined);

export const useHomeServices = (): HomeServices => useContext(ServicesContext) as HomeServices;

const useServices = (): Services => (useHomeServices().rest as Rest).services;

export const useGames = (): readonly Game[] => useServices().games;
export const useArchive = (): Archive => useHomeServices().archive;
export const useSettings = (): KeptSettings => useServices().archive.settings;
export const useSurroundings = (): Surroundings => useServices().surroundings;
export const useNavigation = (): Navigation => useHomeServices().navigation;
export const useLauncher = (): Launcher => useServices().launcher;
export const useRooms = (): Rooms => useServices().rooms;
export const useLocalMatches = (): LocalMatches => useServices().localMatches;
export const useMessages = (): Messages => useServices().messages;
export const useDailies = (): Services["dailies"] => useServices().dailies;
