import type { Rules } from "../../core/rules.ts";
import type { Game } from "../../platform/game.ts";
import { createStore, type Shelf, type Store, type Trouble } from "../../platform/storage/store.ts";
import { createHistory, type History, resultShelf } from "./history.ts";
import { createSaves, type Saves } from "./saves.ts";
import { type KeptSettings, keepSettings, settingsShelf } from "./settings.ts";

/** All that the arcade keeps between visits. Whatever reads it while rendering follows its changes. */
export interface Archive {
  ruleBooks: readonly Rules[];
  store: Store;
  saves: Saves;
  history: History;
  settings: KeptSettings;
  /** Every shelf, the dearest first. */
  shelves: readonly Shelf[];
}

export function openArchive(
  games: readonly Pick<Game, "modes" | "shelves">[],
  openStorage: () => Storage,
  onTrouble: (trouble: Trouble) => void,
): Archive {
  const ruleBooks = games.flatMap(({ modes }) => modes.map(({ rules }) => rules));
  const store = createStore(openStorage, { onTrouble, makeRoom: () => history.dropOldReplays() });
  const history = createHistory(store, ruleBooks);
  const saves = createSaves(store, ruleBooks);
  const gameShelves = games.flatMap(({ shelves = [] }) => shelves);
  return {
    ruleBooks,
    store,
    saves,
    history,
    settings: keepSettings(store),
    shelves: [resultShelf, ...gameShelves, saves.shelf, settingsShelf, history.replayShelf],
  };
}
