import { type ReadonlySignal, signal } from "@preact/signals";
import { act, isOver, type Play, tick } from "../../core/play.ts";
import { lengthOf, replay } from "../../core/replay.ts";
import type { Action, Rules } from "../../core/rules.ts";
import { noteHelp, type Run } from "../../core/run.ts";
import type { HintLog } from "../../platform/cabinet.ts";
import type { Save, Saves } from "../data/saves.ts";

/** Even at half speed, a crash loses less than two seconds. */
export const TICKS_BETWEEN_SAVES = 50;

/** A run in the player's hands: it takes actions, takes them back, and keeps its save up to date. */
export interface LiveRun {
  readonly play: Play;
  /** The actions that redo would repeat, next last. */
  undone: ReadonlySignal<readonly Action[]>;
  hints: HintLog;
  /** These return the events, or undefined if nothing could be done. */
  act(action: Action): unknown[] | undefined;
  redo(): unknown[] | undefined;
  tick(): unknown[] | undefined;
  /** Takes back the last actions of a turn-based run. Returns false if there are none. */
  undo(count: number): boolean;
  /** Writes the save if the run has moved on, so that an idle tab never undoes a busy one's progress. */
  save(): void;
  /** Adopts the run's progress in another tab. Returns false if there is none. */
  catchUp(): boolean;
}

const progressOf = (run: Run): string => `${run.ticks} ${run.actions.length} ${run.actions.at(-1)} ${run.help}`;

export function createLiveRun(saves: Saves, rules: Rules, start: Save): LiveRun {
  let play = replay(rules, start.run);
  const undone = signal(start.undone ?? []);
  let { hinted } = start;
  let savedProgress = "";

  function write(): void {
    savedProgress = progressOf(play.run);
    if (start.isTrial) return;
    saves.write({ ...start, run: play.run, hinted, undone: undone.value.length > 0 ? undone.value : undefined });
  }

  function save(): void {
    if (!isOver(play) && progressOf(play.run) !== savedProgress) write();
  }

  function apply(action: Action, stillUndone: Action[]): unknown[] | undefined {
    const events: unknown[] = [];
    if (!act(play, action, events)) return undefined;
    undone.value = stillUndone;
    if (!rules.tick) save();
    return events;
  }

  if (!isOver(play)) write();
  return {
    get play() {
      return play;
    },
    undone,
    hints: {
      get line() {
        return hinted ?? [];
      },
      note(line) {
        noteHelp(play.run, "hint");
        if (line) hinted = [...play.run.actions, ...line];
        savedProgress = "";
        save();
      },
    },
    save,
    act: (action) => apply(action, []),
    redo() {
      const action = undone.value.at(-1);
      return action === undefined ? undefined : apply(action, undone.value.slice(0, -1));
    },
    tick() {
      const events: unknown[] = [];
      if (!tick(play, events)) return undefined;
      // After the frame, whose picture should not wait for a long run to be encoded.
      if (play.run.ticks % TICKS_BETWEEN_SAVES === 0) setTimeout(save);
      return events;
    },
    undo(count) {
      const { run } = play;
      const kept = Math.max(0, lengthOf(rules, run) - count);
      if (kept === run.actions.length) return false;
      // The finish has been counted, so whatever follows it is practice.
      const wasOver = isOver(play);
      undone.value = [...undone.value, ...run.actions.slice(kept).reverse()];
      play = replay(rules, run, kept);
      noteHelp(play.run, wasOver ? "practice" : "undo");
      savedProgress = "";
      save();
      return true;
    },
    catchUp() {
      const stored = saves.find(play.run);
      if (!stored || progressOf(stored.run) === savedProgress) return false;
      play = replay(rules, stored.run);
      undone.value = stored.undone ?? [];
      hinted = stored.hinted;
      savedProgress = progressOf(stored.run);
      return true;
    },
  };
}
