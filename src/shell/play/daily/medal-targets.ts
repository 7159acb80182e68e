import { untracked } from "@preact/signals";
import { setMedals, type Targets } from "../../../core/medals.ts";
import type { Game, Sprint } from "../../../platform/game.ts";
import { inSlices } from "../../../platform/slices.ts";
import type { Store } from "../../../platform/storage/store.ts";
import { dailySetup } from "../../data/daily/challenge.ts";
import { medalShelf, medalsId } from "../../data/daily/medal-shelf.ts";
import { modeFor } from "../../data/modes.ts";

/** A fifth of a frame. A worker would have to carry all four games' rules and bots a second time. */
const SLICE_MS = 3;

/** A daily's targets, once they are known. Asking sets the work off, and whoever asked follows. */
export type MedalTargets = (game: Game, day: string) => Targets | undefined;

export function createMedalTargets(store: Store): MedalTargets {
  const asked = new Set<string>();
  /** The last that was asked for is on the screen in front, so it goes first. */
  const jobs: (() => Promise<void>)[] = [];
  let isWorking = false;

  async function work(): Promise<void> {
    isWorking = true;
    while (jobs.length > 0) await jobs.pop()?.();
    isWorking = false;
  }

  async function ask(game: Game, { racers }: Sprint<unknown>, day: string): Promise<void> {
    const id = medalsId(game.id, day);
    if (asked.has(id)) return;
    asked.add(id);
    await store.load(medalShelf, [id]);
    if (store.read(medalShelf, id)) return;
    jobs.push(async () => {
      const setup = dailySetup(game, day);
      const { targets } = await inSlices(setMedals(modeFor(game, setup.options).rules, setup, racers), SLICE_MS);
      store.write(medalShelf, id, targets);
    });
    if (!isWorking) work();
  }

  return (game, day) => {
    const { sprint } = game;
    const targets = sprint && store.read(medalShelf, medalsId(game.id, day));
    if (sprint && !targets) untracked(() => ask(game, sprint, day));
    return targets;
  };
}
