import { computed, effect, signal } from "@preact/signals";
import { clamp } from "../../../core/numbers.ts";
import type { Run } from "../../../core/run.ts";
import { nextTask } from "../../../platform/tasks.ts";
import { groupAt, MIN_GROUP, type Move } from "../rules/board.ts";
import { type Opening, openingInSteps, openingOf } from "../rules/opening.ts";
import type { Options } from "../rules/options.ts";
import { moveOf } from "../rules/rules.ts";
import { costliest, lastClear } from "../solver/review/findings.ts";
import { searchSpots } from "../solver/review/search.ts";
import { bestMovesFrom, depthOf, leadsTo, learn, type Spot, startReview, tryMove } from "../solver/review/spot.ts";
import { adjacentGroup } from "./cursor.ts";
import { firstLooks, openSearchers } from "./search.ts";

const SEARCH_MS = { first: 8000, more: 20_000, reply: 1200 };
/** Answers come faster than an eye can follow, so they are shown together. */
const SHOWING_MS = 120;
const DEALING_SLICE_MS = 12;

/** A review in the player's hands. A component that reads any of this follows it. */
export interface Study {
  readonly opening: Opening;
  /** The game as it was played. */
  readonly spots: readonly Spot[];
  /** One of those, or where the player's tries have led. */
  readonly spot: Spot;
  /** The last spot of the game on the way to `spot`. */
  readonly fork: Spot;
  /** A group that the keys have picked out to try. */
  readonly chosen: Move | undefined;
  /** The spots before the costliest moves, the worst first. */
  readonly costly: readonly Spot[];
  /** The last spot from which a clear is known, unless the game cleared. */
  readonly lastChance: Spot | undefined;
  readonly isSearching: boolean;
  show(spot: Spot): void;
  /** Along the game. Among tries it goes back one, or on by the solver's reply. */
  step(direction: 1 | -1): void;
  showNextMark(): void;
  choose(direction: 1 | -1): void;
  /** Tries the group at a cell, or else the chosen one, or else the solver's. */
  attempt(cell?: Move): void;
  toggleSearch(): void;
  /** Searches until the returned function is called. */
  open(): () => void;
}

function createStudy(run: Run<Options>): Study {
  const opening = openingOf(run);
  const spots = startReview(opening, run.actions.map(moveOf));
  learn(spots[0], firstLooks.get(opening)?.moves ?? []);
  /** Spots change in place, so whoever reads them reads this too. */
  const revision = signal(0);
  const place = signal<{ spot: Spot; chosen?: Move | undefined }>({ spot: spots[0] });
  /** A reply that is waited for comes before the rest of the search. */
  const awaited = signal<Spot>();
  const allowance = signal<{ leftMs: number } | undefined>({ leftMs: SEARCH_MS.first });

  const shown = computed(() => ({ spots, ...place.value, revision: revision.value }));
  const show = (spot: Spot): void => {
    place.value = { spot };
  };

  function search(): (() => void) | undefined {
    const reply = awaited.value;
    const time = reply ? { leftMs: SEARCH_MS.reply } : allowance.value;
    if (!time) return undefined;
    const startMs = performance.now();
    let shownMs = 0;
    let isCutShort = false;
    const { done, stop } = searchSpots(reply ? [reply] : spots, openSearchers(), {
      milliseconds: time.leftMs,
      onProgress() {
        if (performance.now() - shownMs < SHOWING_MS) return;
        shownMs = performance.now();
        revision.value++;
      },
    });
    done.then(() => {
      revision.value++;
      if (!isCutShort) (reply ? awaited : allowance).value = undefined;
    });
    return () => {
      isCutShort = true;
      time.leftMs -= performance.now() - startMs;
      stop();
    };
  }

  const study: Study = {
    opening,
    get spots() {
      return shown.value.spots;
    },
    get spot() {
      return shown.value.spot;
    },
    get fork() {
      let { spot } = place.value;
      while (spot !== spots[depthOf(spot)]) spot = spot.before as Spot;
      return spot;
    },
    get chosen() {
      return place.value.chosen;
    },
    get costly() {
      return costliest(study.spots).map(({ before }) => before as Spot);
    },
    get lastChance() {
      const spot = lastClear(study.spots);
      return spot?.path.cleared ? undefined : spot;
    },
    get isSearching() {
      return (awaited.value ?? allowance.value) !== undefined;
    },
    show,
    step(direction) {
      const { spot, fork } = study;
      if (spot === fork) show(spots[clamp(depthOf(spot) + direction, 0, spots.length - 1)]);
      else if (direction < 0) show(spot.before as Spot);
      else study.attempt(bestMovesFrom(spot)[0]);
    },
    showNextMark() {
      const { costly, lastChance } = study;
      const marks = spots.filter((spot) => costly.includes(spot) || spot === lastChance);
      show(marks.find((mark) => depthOf(mark) > depthOf(study.fork)) ?? marks[0] ?? study.spot);
    },
    choose(direction) {
      const { spot, chosen } = place.value;
      place.value = { spot, chosen: adjacentGroup(spot.board, chosen, direction) };
    },
    attempt(cell = study.chosen ?? bestMovesFrom(study.spot)[0]) {
      if (!cell || groupAt(study.spot.board, ...cell).length < MIN_GROUP) return;
      const isNew = !study.spot.after.some((next) => leadsTo(cell, next));
      const spot = tryMove(study.spot, cell);
      show(spot);
      if (isNew && !spot.optimal) awaited.value = spot;
    },
    toggleSearch() {
      allowance.value = study.isSearching ? undefined : { leftMs: SEARCH_MS.more };
      awaited.value = undefined;
    },
    open: () => effect(search),
  };
  return study;
}

/** The largest boards can take a sixth of a second to deal. After this, `openingOf` has the run's at hand. */
export async function dealAhead(run: Run<Options>): Promise<void> {
  let startMs = performance.now();
  for (const _ of openingInSteps(run)) {
    if (performance.now() - startMs < DEALING_SLICE_MS) continue;
    await nextTask();
    startMs = performance.now();
  }
}

let latest: { key: string; study: Study } | undefined;

/** Coming back from the solver's line or a retry finds the review as it was left. */
export function studyOf(run: Run<Options>): Study {
  const key = JSON.stringify(run);
  if (latest?.key !== key) latest = { key, study: createStudy(run) };
  return latest.study;
}
