import { fingerprint } from "../../core/hash.ts";
import type { Run } from "../../core/run.ts";

/** As much of a save as merging looks at. */
interface Waiting {
  run: Run;
  undone?: unknown;
}

const startOf = ({ seed, version, options }: Run): string => JSON.stringify([seed, version, options]);

/** What was played, whatever its ID and however it was encoded. */
export const contentOf = (run: Run): string => `${startOf(run)} ${run.ticks} ${run.actions} ${run.actionTicks}`;

/** The index of the first action in which two runs differ, or that only one of them has. */
function firstDifference(one: Run, other: Run): number {
  const index = one.actions.findIndex(
    (action, at) => action !== other.actions[at] || one.actionTicks[at] !== other.actionTicks[at],
  );
  return index < 0 ? one.actions.length : index;
}

/** Whether `later` is `earlier` played on, or the same. Time that only passed is no progress to be kept. */
export function continues(later: Run, earlier: Run): boolean {
  if (startOf(later) !== startOf(earlier) || firstDifference(earlier, later) < earlier.actions.length) return false;
  return later.actions.length > earlier.actions.length || later.ticks >= earlier.ticks;
}

/** The same ID however often, and however much further on, this branch arrives. */
function branchOff<Save extends Waiting>(save: Save, from: Run): Save {
  const { run } = save;
  const index = firstDifference(run, from);
  const id = fingerprint(`${run.id} ${startOf(run)} ${index} ${run.actions[index]} ${run.actionTicks[index]}`);
  return { ...save, run: { ...run, id } };
}

const hasMoves = ({ run, undone }: Waiting): boolean => run.actions.length > 0 || undone !== undefined;

function mergeSave<Save extends Waiting>(here: readonly Save[], arriving: Save): readonly Save[] {
  const { run } = arriving;
  const twin = here.find((save) => save.run.id === run.id);
  if (twin && continues(twin.run, run)) return here;
  if (twin && continues(run, twin.run)) {
    const help = [...new Set([...run.help, ...twin.run.help])];
    return here.map((save) => (save === twin ? { ...arriving, run: { ...run, help } } : save));
  }
  // A branch that comes home under its new ID.
  if (hasMoves(arriving) && here.some((save) => contentOf(save.run) === contentOf(run))) return here;
  if (twin) return mergeSave(here, branchOff(arriving, twin.run));
  if (!hasMoves(arriving)) return here.length > 0 && run.ticks === 0 ? here : [...here, arriving];
  const idle = here.filter((save) => !hasMoves(save) && save.run.ticks > 0);
  return [...here.filter(hasMoves), arriving, ...idle];
}

/**
 * The runs of one slot from two devices. Of one run the further copy stays, and both if they have diverged.
 * A run that was never begun gives way.
 */
export const mergeSaves = <Save extends Waiting>(here: readonly Save[], arriving: readonly Save[]): readonly Save[] =>
  arriving.reduce(mergeSave<Save>, here);
