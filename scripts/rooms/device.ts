import {
  isDecided,
  type MatchPlay,
  matchOf,
  replayMatch,
  standingIn,
  startNextRound,
} from "../../src/core/match/match-play.ts";
import { actIn } from "../../src/core/match/moves.ts";
import { isOut } from "../../src/core/match/round.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../src/core/rules.ts";
import { createBot, driveSeats } from "../../src/shell/play/match/drive.ts";
import type { Table } from "../../src/shell/play/match/table.ts";
import type { Contest } from "../../src/shell/play/room/contest.ts";
import type { LiveMatch } from "../../src/shell/play/room/live-match.ts";
import { hostIn, speakFor } from "../../src/shell/play/room/room-host.ts";
import { createVisit, type Visit } from "../../src/shell/play/room/visit.ts";
import type { Wire } from "./network.ts";
import type { Timeline } from "./timeline.ts";

const STEP_MS = 1000 / TICKS_PER_SECOND;
const COUNTDOWN_STEPS = ticksIn(1.35);
const INTERVAL_STEPS = ticksIn(2.5);

/** A page without a screen, with a bot for its person. All between the person and the wire is the page's own code. */
export interface Device {
  wire: Wire;
  visit: Visit;
  /** The match as this device shows it. */
  shown?: MatchPlay | undefined;
  /** How long a step takes, as a multiple of what it should. */
  slowness: number;
  /** Stands for a page that cheats, by changing what the session is told. */
  bend?(match: LiveMatch): LiveMatch;
  isDone(): boolean;
  /** No frames and no timers, as in a phone's background. */
  sleep(forMs: number): void;
  reload(): void;
}

export function createDevice(time: Timeline, wire: Wire, contest: Contest, clockErrorMs: number): Device {
  const { game, rules, choice } = contest;
  const nowMs = (): number => time.nowMs() + clockErrorMs;
  const enter = (): Visit => createVisit({ code: "", contests: [contest], opening: choice, dial: wire.dial, nowMs });
  let asleepUntilMs = 0;
  let step: (() => void) | undefined;

  /** What a match session does at each step, without its scenes. */
  function startSession(match: LiveMatch): () => void {
    const { visit } = device;
    const play = replayMatch(rules, matchOf(match.referee.play));
    const host = hostIn(visit, match, { finish() {} });
    const table = { game, play, show() {}, placeOf: () => ({ stage: { reset() {} } }) };
    const drive = driveSeats(table as unknown as Table, host);
    const newPerson = () => createBot(game, "medium", `${play.setup.seed} person ${match.seat}`);
    let person = newPerson();
    let heldSteps = COUNTDOWN_STEPS;
    device.shown = play;
    return () => {
      if (heldSteps > 0) {
        if (--heldSteps % TICKS_PER_SECOND === 0) speakFor(visit, match, play);
      } else if (!isDecided(play)) {
        const own = play.round.runners[match.seat ?? -1];
        if (own && !isOut(play.round, own)) for (const action of person(own.play.state)) actIn(play.round, own, action);
        drive();
        host.onProgress(play, false);
        if (match.judge(play)) heldSteps = INTERVAL_STEPS;
      } else if (!device.isDone()) {
        startNextRound(play);
        [person, heldSteps] = [newPerson(), COUNTDOWN_STEPS];
      }
    };
  }

  function frame(): void {
    const match = device.visit.match.peek();
    step ??= match && startSession(device.bend?.(match) ?? match);
    step?.();
    time.at(Math.max(asleepUntilMs, time.nowMs() + STEP_MS * device.slowness), frame);
  }

  const device: Device = {
    wire,
    visit: enter(),
    slowness: 1,
    isDone: () =>
      device.shown !== undefined && isDecided(device.shown) && standingIn(device.shown).winner !== undefined,
    sleep(forMs) {
      asleepUntilMs = time.nowMs() + forMs;
    },
    reload() {
      // The wire loses its last words, as it would those of a page that is gone.
      device.visit.leave();
      step = device.shown = undefined;
      device.visit = enter();
    },
  };
  frame();
  return device;
}
