import type { Rules } from "../../core/rules.ts";
import type { Game } from "../../platform/game.ts";
import type { Disk } from "../../platform/storage/disk.ts";
import { strikeOut } from "../../platform/storage/journal.ts";
import { createStore, type Refusal, type Shelf, type Store, type Trouble } from "../../platform/storage/store.ts";
import { createFriendShelf, type FriendRun } from "./daily/friends.ts";
import { medalShelf } from "./daily/medal-shelf.ts";
import { createTries, type Tries, tryShelf } from "./daily/tries.ts";
import { createHistory, type History, resultShelf } from "./history.ts";
import { createMatches, type Matches } from "./matches.ts";
import { type Arrival, loadFor, mergeIn, type Tally } from "./merging.ts";
import { releasedReader } from "./released-storage.ts";
import { createSaves, runIdsIn, type Saves } from "./saves.ts";
import { type KeptSettings, keepSettings, settingsShelf } from "./settings.ts";

/** All that the arcade keeps between visits. Whatever reads it while rendering follows its changes. */
export interface Archive {
  ruleBooks: readonly Rules[];
  store: Store;
  saves: Saves;
  history: History;
  matches: Matches;
  tries: Tries;
  friendShelf: Shelf<FriendRun[]>;
  settings: KeptSettings;
  /** Every shelf. Results come before saves, whose merging asks what is finished. */
  shelves: readonly Shelf[];
  /** Loads the shell's own shelves, with whatever has been stored by other pages since. Screens wait for it once. */
  catchUp(): Promise<void>;
  /** Merges values in, in one transaction. Resolves to nothing if storage refuses it. */
  takeIn(arrivals: readonly Arrival[], source: "backup" | "release"): Promise<Tally | undefined>;
}

export function openArchive(
  games: readonly Pick<Game, "modes" | "shelves">[],
  openDisk: () => Disk,
  onTrouble: (trouble: Trouble) => void,
  onRefusal?: (refusal: Refusal) => void,
): Archive {
  const ruleBooks = games.flatMap(({ modes }) => modes.map(({ rules }) => rules));
  const disk = openDisk();
  const store = createStore(disk, { onTrouble, onRefusal });
  const history = createHistory(store, ruleBooks);
  const saves = createSaves(store, ruleBooks, history.hasPlayedOut);
  const matches = createMatches(store, ruleBooks);
  const tries = createTries(store, history);
  const friendShelf = createFriendShelf(ruleBooks);
  const dailyShelves = [tryShelf, medalShelf, friendShelf];
  const ownShelves: Shelf[] = [
    resultShelf,
    history.replayShelf,
    saves.shelf,
    settingsShelf,
    ...matches.shelves,
    ...dailyShelves,
  ];
  const shelves = [...ownShelves, ...games.flatMap((game) => game.shelves ?? [])];
  const readReleased = releasedReader(disk, shelves);

  function dropFinishedSaves(): void {
    for (const { run } of [...new Set(ruleBooks.map(({ game }) => game))].flatMap(saves.waiting)) {
      if (history.hasPlayedOut(run)) saves.discard(run);
    }
  }

  async function takeIn(arrivals: readonly Arrival[], source: "backup" | "release"): Promise<Tally | undefined> {
    const arrivingRuns = arrivals.flatMap(({ shelf, value }) => (shelf === saves.shelf ? runIdsIn(value) : []));
    await Promise.all([loadFor(store, arrivals), store.load(history.replayShelf, arrivingRuns)]);
    let tally: Tally | undefined;
    function merge(): void {
      tally = mergeIn(store, arrivals, source === "release");
      dropFinishedSaves();
    }
    return (await store.together(merge, source === "release" ? "hold" : "takeBack")) ? tally : undefined;
  }

  async function catchUp(): Promise<void> {
    // Read first: another tab removes these once they are in the database.
    const { arrivals, hasUnreadable } = readReleased();
    const entries = arrivals.map(({ entry }) => entry);
    await store.catchUp();
    await Promise.all(ownShelves.filter(({ isLazy }) => !isLazy).map((shelf) => store.load(shelf)));
    if (arrivals.length > 0 && (await takeIn(arrivals, "release"))) strikeOut(disk, entries);
    if (hasUnreadable) onTrouble("unreadable");
  }

  return {
    ruleBooks,
    store,
    saves,
    history,
    matches,
    tries,
    friendShelf,
    settings: keepSettings(store),
    shelves,
    catchUp,
    takeIn,
  };
}

/**
 * For reading only, until the games are unpacked. It has no rule books to check runs by, follows no other tab, and
 * leaves any trouble for the archive proper to report.
 */
export function glanceAtArchive(disk: Disk): Archive {
  const ignore = (): void => {};
  return openArchive([], () => ({ ...disk, watch: ignore }), ignore);
}
