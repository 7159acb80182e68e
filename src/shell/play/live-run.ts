import { act, isOver, type Play, tick } from "../../core/play.ts";
import { lengthOf, replay } from "../../core/replay.ts";
import type { Action, Rules } from "../../core/rules.ts";
import { noteHelp, type Run } from "../../core/run.ts";
import type { Save, Saves } from "../data/saves.ts";

/** Even at half speed, a crash loses less than two seconds. */
const TICKS_BETWEEN_SAVES = 50;

/** A run in the player's hands: it takes actions, takes them back, and keeps its save up to date. */
export interface Take {
  readonly play: Play;
  readonly undone: readonly Action[];
  readonly hinted: readonly Action[];
  /** These return the events, or undefined if nothing could be done. */
  act(action: Action): unknown[] | undefined;
  redo(): unknown[] | undefined;
  tick(): unknown[] | undefined;
  /** Takes back the last actions of a turn-based game. Returns false if there are none. */
  undo(count: number): boolean;
  noteHint(line?: readonly Action[]): void;
  /** Writes the save if the run has moved on, so that an idle tab never undoes a busy one's progress. */
  save(): void;
  /** Adopts the run's progress in another tab. Returns false if there is none. */
  catchUp(): boolean;
}

const progressOf = (run: Run): string => `${run.ticks} ${run.actions.length} ${run.actions.at(-1)} ${run.help}`;

export function createTake(saves: Saves, rules: Rules, start: Save): Take {
  let play = replay(rules, start.run);
  let undone = [...(start.undone ?? [])];
  let { hinted } = start;
  let savedProgress = "";

  function write(): void {
    savedProgress = progressOf(play.run);
    saves.write({ ...start, run: play.run, hinted, undone: undone.length > 0 ? [...undone] : undefined });
  }

  function save(): void {
    if (!isOver(play) && progressOf(play.run) !== savedProgress) write();
  }

  function apply(action: Action, stillUndone: Action[]): unknown[] | undefined {
    const events: unknown[] = [];
    if (!act(play, action, events)) return undefined;
    undone = stillUndone;
    if (!rules.tick) save();
    return events;
  }

  if (!isOver(play)) write();
  return {
    get play() {
      return play;
    },
    get undone() {
      return undone;
    },
    get hinted() {
      return hinted ?? [];
    },
    noteHint(line) {
      noteHelp(play.run, "hint");
      if (line) hinted = [...play.run.actions, ...line];
      savedProgress = "";
      save();
    },
    save,
    act: (action) => apply(action, []),
    redo: () => (undone.length > 0 ? apply(undone[undone.length - 1], undone.slice(0, -1)) : undefined),
    tick() {
      const events: unknown[] = [];
      if (!tick(play, events)) return undefined;
      if (play.run.ticks % TICKS_BETWEEN_SAVES === 0) save();
      return events;
    },
    undo(count) {
      const { run } = play;
      const kept = Math.max(0, lengthOf(rules, run) - count);
      if (kept === run.actions.length) return false;
      // The finish has been counted, so whatever follows it is practice.
      const wasOver = isOver(play);
      undone = [...undone, ...run.actions.slice(kept).reverse()];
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
      undone = [...(stored.undone ?? [])];
      hinted = stored.hinted;
      savedProgress = progressOf(stored.run);
      return true;
    },
  };
}
