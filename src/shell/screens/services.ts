import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game } from "../../platform/game.ts";
import type { Archive } from "../data/archive.ts";
import type { KeptSettings } from "../data/settings.ts";
import type { MedalTargets } from "../play/daily/medal-targets.ts";
import type { Launcher } from "../play/launcher.ts";
import type { LocalMatches } from "../play/match/local-matches.ts";
import type { Messages } from "../play/messages.ts";
import type { Navigation } from "../play/navigation.ts";
import type { Rooms } from "../play/room/rooms.ts";
import type { Surroundings } from "../play/surroundings.ts";

/** What `main.tsx` makes, once. A screen takes only the ones that it needs, through the hooks below. */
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

export const ServicesContext = createContext<Services | undefined>(undefined);

const useServices = (): Services => useContext(ServicesContext) as Services;

export const useGames = (): readonly Game[] => useServices().games;
export const useArchive = (): Archive => useServices().archive;
export const useSettings = (): KeptSettings => useServices().archive.settings;
export const useSurroundings = (): Surroundings => useServices().surroundings;
export const useNavigation = (): Navigation => useServices().navigation;
export const useLauncher = (): Launcher => useServices().launcher;
export const useRooms = (): Rooms => useServices().rooms;
export const useLocalMatches = (): LocalMatches => useServices().localMatches;
export const useMessages = (): Messages => useServices().messages;
export const useDailies = (): Services["dailies"] => useServices().dailies;
