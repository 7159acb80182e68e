import type { Rules } from "../../core/rules.ts";
import type { Game } from "../../platform/game.ts";
import { createStore, type Shelf, type Store, type Trouble } from "../../platform/storage/store.ts";
import { createHistory, type History, resultShelf } from "./history.ts";
import { createSaves, type Saves } from "./saves.ts";
import { settingsShelf } from "./settings.ts";

/** All that the arcade keeps between visits. */
export interface Library {
  ruleBooks: readonly Rules[];
  store: Store;
  saves: Saves;
  history: History;
  /** Every shelf, the dearest first. */
  shelves: readonly Shelf[];
}

export function openLibrary(
  games: readonly Pick<Game, "rules" | "shelves">[],
  openStorage: () => Storage,
  onTrouble: (trouble: Trouble) => void,
): Library {
  const ruleBooks = games.map(({ rules }) => rules);
  const store = createStore(openStorage, { onTrouble, makeRoom: () => history.dropOldReplays() });
  const history = createHistory(store, ruleBooks);
  const saves = createSaves(store, ruleBooks);
  const gameShelves = games.flatMap(({ shelves = [] }) => shelves);
  return {
    ruleBooks,
    store,
    saves,
    history,
    shelves: [resultShelf, ...gameShelves, saves.shelf, settingsShelf, history.replayShelf],
  };
}
