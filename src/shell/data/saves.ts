import * as v from "valibot";
import type { Action, Rules } from "../../core/rules.ts";
import { isPractice, RUN_KINDS, type Run, type RunKind } from "../../core/run.ts";
import { count, identifier } from "../../core/schemas.ts";
import type { Shelf, Store } from "../../platform/storage/store.ts";
import { text } from "../text/en.ts";
import { contentOf, mergeSaves } from "./merge-saves.ts";
import { headerFromText, runFromText, runTextSchema, runToText } from "./stored-run.ts";

/** The run that a challenge is played against. One shared without its moves has only its score. */
export interface Rival {
  run: Run;
  score: number;
}

/** A run in progress, with what else it takes to carry on exactly where it was left. */
export interface Save {
  run: Run;
  /** Actions that redo would repeat, next last. */
  undone?: Action[] | undefined;
  /** The way to win that the last hint was taken from, as actions from the start of the run. */
  hinted?: readonly Action[] | undefined;
  rival?: Rival | undefined;
  /** The game's own screen that it was started from. */
  from?: string | undefined;
  /** A trial is never stored. */
  isTrial?: boolean | undefined;
}

interface StoredSave extends Omit<Save, "run" | "rival"> {
  run: string;
  rival?: { run: string; score: number } | undefined;
}

/** Tabs share a slot, so it can hold several runs. The one that moved last comes first, unless it is practice. */
interface StoredSlot extends StoredSave {
  others?: StoredSave[] | undefined;
}

/** A component or computed value that reads these follows their changes. */
export interface Saves {
  shelf: Shelf<StoredSlot>;
  /** The first run in a slot. */
  read(game: string, kind: RunKind): Save | undefined;
  /** A run as it is stored now. */
  find(run: Run): Save | undefined;
  /** A game's waiting runs, ordinary ones first. */
  waiting(game: string): Save[];
  /** Never displaces another run: only `discard` does. */
  write(save: Save): void;
  discard(run: Run): void;
}

const slotOf = (game: string, kind: RunKind): string => `${game}/${kind}`;

const pack = ({ run, rival, ...rest }: Save): StoredSave => ({
  ...rest,
  run: runToText(run),
  rival: rival && { ...rival, run: runToText(rival.run) },
});

const unpack = ({ run, rival, ...rest }: StoredSave): Save => ({
  ...rest,
  run: runFromText(run),
  rival: rival && { ...rival, run: runFromText(rival.run) },
});

function savesIn(slot: StoredSlot | undefined): StoredSave[] {
  if (!slot) return [];
  const { others = [], ...first } = slot;
  return [first, ...others];
}

const slotWith = ([first, ...others]: StoredSave[]): StoredSlot | undefined =>
  others.length > 0 ? { ...first, others } : first;

/** Of a value that the shelf has accepted. */
export const runIdsIn = (slot: unknown): string[] =>
  savesIn(slot as StoredSlot).map(({ run }) => headerFromText(run).id);

export function createSaves(store: Store, ruleBooks: readonly Rules[], hasPlayedOut: (run: Run) => boolean): Saves {
  const runText = runTextSchema(ruleBooks);
  const saveSchema = v.object({
    run: runText,
    undone: v.optional(v.array(count)),
    hinted: v.optional(v.array(count)),
    rival: v.optional(v.object({ run: runText, score: count })),
    from: v.optional(identifier),
  });
  const schema = v.object({ ...saveSchema.entries, others: v.optional(v.array(saveSchema)) });
  const shelf: Shelf<StoredSlot> = {
    name: "save",
    version: 1,
    schema,
    isInHand: true,
    merge(here, arriving) {
      // A save that is merely carried over keeps its bytes.
      const [own, theirs] = [here, arriving].map((slot) => new Map(savesIn(slot).map((save) => [unpack(save), save])));
      const before = [...own.keys()];
      const merged = mergeSaves(
        before,
        [...theirs.keys()].filter(({ run }) => !hasPlayedOut(run)),
      );
      return merged === before ? here : slotWith(merged.map((save) => own.get(save) ?? theirs.get(save) ?? pack(save)));
    },
    parts: (slot) =>
      savesIn(slot)
        .map(({ run }) => runFromText(run))
        .filter((run) => !hasPlayedOut(run))
        .map(contentOf),
    describe: (count) => text.backup.saves({ count }),
  };

  function inSlot(game: string, kind: RunKind, isWanted = (_id: string): boolean => true): StoredSave[] {
    return savesIn(store.read(shelf, slotOf(game, kind))).filter(({ run, rival }) => {
      const header = headerFromText(run);
      const belongs = header.game === game && header.kind === kind;
      return belongs && isWanted(header.id) && (!rival || headerFromText(rival.run).game === game);
    });
  }

  function fillSlot({ game, kind }: Run, saves: StoredSave[]): void {
    const slot = slotWith(saves);
    if (slot) store.write(shelf, slotOf(game, kind), slot);
    else store.remove(shelf, slotOf(game, kind));
  }

  const copiesOf = ({ game, kind, id }: Run): StoredSave[] => inSlot(game, kind, (other) => other === id);
  const besides = ({ game, kind, id }: Run): StoredSave[] => inSlot(game, kind, (other) => other !== id);
  const firstOf = ([first]: StoredSave[]): Save | undefined => first && unpack(first);

  return {
    shelf,
    read: (game, kind) => firstOf(inSlot(game, kind)),
    find: (run) => firstOf(copiesOf(run)),
    waiting: (game) => RUN_KINDS.flatMap((kind) => inSlot(game, kind).map(unpack)),
    write(save) {
      const others = besides(save.run);
      fillSlot(save.run, isPractice(save.run.help) ? [...others, pack(save)] : [pack(save), ...others]);
    },
    discard(run) {
      if (copiesOf(run).length > 0) fillSlot(run, besides(run));
    },
  };
}
