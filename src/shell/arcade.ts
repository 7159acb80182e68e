import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Game } from "../platform/game.ts";
import type { Device } from "../platform/input/controls.ts";
import { createSpeaker, type Speaker } from "../platform/sound/speaker.ts";
import type { Trouble } from "../platform/storage/store.ts";
import { type Library, openLibrary } from "./data/archive.ts";
import { defaultSettings, SETTINGS_ID, type Settings, settingsShelf } from "./data/settings.ts";
import { createNavigation, type Navigation } from "./play/navigation.ts";
import type { Session } from "./play/session.ts";
import type { Viewer } from "./play/viewer.ts";
import { type Watchable, watchable } from "./watchable.ts";

const TROUBLE_NOTICES: Readonly<Record<Trouble, string>> = {
  blocked: "This browser blocks storage, so progress is not being kept. You can still play.",
  full: "Storage is full, so new progress is not being kept. Export a backup from Settings.",
  unreadable: "Some stored data could not be read. It was left untouched, and the rest is fine.",
};

/** The services and the few pieces of state that every screen shares. */
export interface Arcade extends Library, Navigation {
  games: readonly Game[];
  speaker: Speaker;
  settings: Watchable<Settings>;
  changeSettings(change: Partial<Settings>): void;
  /** Reads storage again, after another tab or an import has written to it. */
  reload(): void;
  device: Watchable<Device>;
  /** The run being played, and the replay being watched, which covers it. */
  session: Watchable<Session | undefined>;
  viewer: Watchable<Viewer | undefined>;
  dialog: Watchable<JSX.Element | undefined>;
  closeDialog(): void;
  /** A passing message for everyone, and one for screen readers alone. */
  notice: Watchable<string>;
  announcement: Watchable<string>;
}

export function createArcade(games: readonly Game[]): Arcade {
  const notice = watchable("");
  const onTrouble = (trouble: Trouble): void => notice.set(TROUBLE_NOTICES[trouble]);
  const library = openLibrary(games, () => localStorage, onTrouble);
  const readSettings = (): Settings => library.store.read(settingsShelf, SETTINGS_ID) ?? defaultSettings();
  const settings = watchable(readSettings());
  const dialog = watchable<JSX.Element | undefined>(undefined);

  return {
    ...library,
    ...createNavigation(games.length === 1 ? { game: games[0].rules.game } : {}),
    games,
    speaker: createSpeaker(),
    settings,
    changeSettings(change) {
      settings.set({ ...settings.value, ...change });
      library.store.write(settingsShelf, SETTINGS_ID, settings.value);
    },
    reload() {
      library.history.reload();
      settings.set(readSettings());
    },
    device: watchable<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse"),
    session: watchable<Session | undefined>(undefined),
    viewer: watchable<Viewer | undefined>(undefined),
    dialog,
    closeDialog: () => dialog.set(undefined),
    notice,
    announcement: watchable(""),
  };
}

export const findGame = ({ games }: Arcade, route: string | undefined): Game | undefined =>
  games.find(({ rules }) => rules.game === route);

export const toggleMute = ({ settings, changeSettings }: Arcade): void =>
  changeSettings({ muted: !settings.value.muted });

export const ArcadeContext = createContext<Arcade | undefined>(undefined);

export const useArcade = (): Arcade => useContext(ArcadeContext) as Arcade;
