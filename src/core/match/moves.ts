import { act, tick } from "../play.ts";
import type { Action } from "../rules.ts";
import { nextArrival, nextTarget } from "./deliveries.ts";
import { hasEnded, isOut, type Round, type Runner, ticksOf } from "./round.ts";
import type { Stretch } from "./track.ts";

/** Something that a seat has just sent, with the event that sent it. */
export interface Attack {
  from: number;
  to: number;
  amount: number;
  event: unknown;
}

/** What one action or tick of a seat did. */
export interface Move {
  seat: number;
  events: unknown[];
  attacks: Attack[];
}

/** Is shown each move, while the state is as that move left it. */
export type Witness = (move: Move) => void;

const broughtBy = ({ rules }: Round, action: Action): number => rules.exchange?.broughtBy(action) ?? 0;

const isAnother = ({ runners }: Round, runner: Runner, seat: number | undefined): seat is number =>
  seat !== undefined && seat in runners && seat !== runner.seat;

/**
 * Makes one move, a tick if there is no action, and posts what it sends. With a `script` the targets are those recorded.
 * Returns false if the move was refused.
 */
function move(round: Round, runner: Runner, action: Action | undefined, show?: Witness, script?: Stretch): boolean {
  const events: unknown[] = [];
  const attacks: Attack[] = [];
  if (hasEnded(round, runner)) return false;
  if (!(action === undefined ? tick(runner.play, events) : act(runner.play, action, events))) return false;
  for (const event of events) {
    const amount = round.rules.exchange?.sentBy(event);
    if (!amount) continue;
    const recorded = script?.targets[runner.targets.length];
    const to = isAnother(round, runner, recorded) ? recorded : nextTarget(round, runner);
    if (script && to !== recorded) runner.isStuck = true;
    runner.targets.push(to);
    runner.sent[to].push({ amount, tick: ticksOf(runner) });
    attacks.push({ from: runner.seat, to, amount, event });
  }
  show?.({ seat: runner.seat, events, attacks });
  return true;
}

function noteArrival(runner: Runner, source: number, amount: number): void {
  runner.sources.push(source);
  runner.received[source].push({ amount, tick: ticksOf(runner) });
}

/** A person's or a bot's own action, in a seat that this device runs. Returns false if it is not legal now. */
export const actIn = (round: Round, runner: Runner, action: Action, show?: Witness): boolean =>
  !runner.forfeit && broughtBy(round, action) === 0 && move(round, runner, action, show);

/** One tick of a seat that this device runs. It first takes whatever has reached it. */
export function tickIn(round: Round, runner: Runner, show?: Witness): void {
  const { exchange } = round.rules;
  if (isOut(round, runner)) return;
  for (let due = nextArrival(round, runner); due && exchange; due = nextArrival(round, runner)) {
    if (!move(round, runner, exchange.arrival(due.amount), show)) return;
    noteArrival(runner, due.source, due.amount);
  }
  move(round, runner, undefined, show);
}

function repeatAction(round: Round, runner: Runner, script: Stretch, show?: Witness): boolean {
  const action = script.actions[runner.play.run.actions.length];
  const amount = broughtBy(round, action);
  if (amount === 0) return move(round, runner, action, show, script);
  const source = script.sources[runner.sources.length];
  if (!isAnother(round, runner, source) || !move(round, runner, action, show, script)) return false;
  noteArrival(runner, source, amount);
  return true;
}

/** Whether a script holds more than the seat has played. */
export const isBehind = ({ play: { run }, isStuck }: Runner, script: Stretch): boolean =>
  !isStuck && (run.ticks < script.ticks || run.actions.length < script.actions.length);

/** Takes a recorded or remote seat through the actions of its present tick, and on to the next if the script has one. */
export function follow(round: Round, runner: Runner, script: Stretch, show?: Witness): void {
  const { run } = runner.play;
  while (isBehind(runner, script)) {
    const isActionDue = run.ticks === script.ticks || script.actionTicks[run.actions.length] <= run.ticks;
    const isLegal = isActionDue
      ? script.actionTicks[run.actions.length] === run.ticks && repeatAction(round, runner, script, show)
      : move(round, runner, undefined, show, script);
    if (!isLegal) runner.isStuck = true;
    if (!isActionDue) return;
  }
}

/** Follows a script to its end, unseen. */
export function catchUp(round: Round, runner: Runner, script: Stretch): void {
  while (isBehind(runner, script)) follow(round, runner, script);
}
