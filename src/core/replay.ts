import { act, type Play, tick } from "./play.ts";
import { problem } from "./problems.ts";
import type { Rules } from "./rules.ts";
import { type Run, unplayed } from "./run.ts";

/** How far a run has got: in ticks under a ticking rule book, in actions under a turn-based one. */
export const lengthOf = (rules: Rules, run: Run): number => (rules.tick ? run.ticks : run.actions.length);

function repeatNextAction<Event>(play: Play<unknown, unknown, Event>, source: Run, events: Event[]): void {
  const index = play.run.actions.length;
  if (!act(play, source.actions[index], events)) throw problem("illegalMove", { move: index + 1 });
}

function repeatDueActions<Event>(play: Play<unknown, unknown, Event>, source: Run, events: Event[]): void {
  const { run } = play;
  while (source.actionTicks[run.actions.length] === run.ticks) repeatNextAction(play, source, events);
}

/** Takes `play` one tick or one turn further along `source`. */
export function advance<Event>(play: Play<unknown, unknown, Event>, source: Run, events: Event[]): void {
  if (!play.rules.tick) {
    repeatNextAction(play, source, events);
    return;
  }
  repeatDueActions(play, source, events);
  if (!tick(play, events)) throw problem("pastTheEnd");
}

/** Takes `play` along `source` up to a position, dropping the events on the way. */
export function fastForward(play: Play, source: Run, position: number): void {
  const events: unknown[] = [];
  while (lengthOf(play.rules, play.run) < position) {
    advance(play, source, events);
    if (events.length > 0) events.length = 0;
  }
  // A run saved between two ticks can end on actions that no tick has seen yet.
  if (play.rules.tick && position === source.ticks) repeatDueActions(play, source, events);
}

/** Plays a run again from its start, to its end or to an earlier position. `source` is not changed. */
export function replay<State, Options, Event>(
  rules: Rules<State, Options, Event>,
  source: Run<Options>,
  position = lengthOf(rules, source),
): Play<State, Options, Event> {
  const run = unplayed(source);
  const play = { rules, run, state: rules.start(run) };
  fastForward(play, source, position);
  return play;
}
