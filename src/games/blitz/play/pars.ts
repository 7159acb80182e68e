import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type OpenWorker, openWorker } from "../../../platform/workers.ts";
import { campaign, placeInCampaign } from "../levels/campaign/campaign.ts";
import { boardId, type Level } from "../levels/level.ts";
import type { Par } from "../solver/par.ts";
import { type Line, shotsIn } from "../solver/solver.ts";
import ParWorker from "./par.worker.ts?worker&inline";

/** By board ID, until the page closes. */
const searches = new Map<string, ReadonlySignal<Par | undefined>>();

/** The search runs only while something on the screen waits for its answer. */
function searchFor({ rows }: Level): ReadonlySignal<Par | undefined> {
  let worker: OpenWorker<Level, Line | undefined> | undefined;
  const par: Signal<Par | undefined> = signal(undefined, {
    async watched() {
      if (par.peek()) return;
      worker = openWorker(new ParWorker());
      const line = await worker.ask({ rows });
      worker.close();
      par.value = { shots: line && shotsIn(line), line };
    },
    unwatched: () => worker?.close(),
  });
  return par;
}

/** Undefined at first: a component that reads it sets the search going, and is rendered again with the answer. */
export function searchedParOf(level: Level): Par | undefined {
  const id = boardId(level);
  const search = searches.get(id) ?? searchFor(level);
  searches.set(id, search);
  return search.value;
}

/** A board's par, whatever a link or a run says that it is. The campaign's are known without a search. */
export function parOf(level: Level): Par | undefined {
  const index = placeInCampaign(boardId(level));
  return index === undefined ? searchedParOf(level) : { shots: campaign[index].par };
}
