import { decodeMatch, encodeMatch } from "../../src/core/match/match-codec.ts";
import { type MatchPlay, matchOf, replayMatch, standingIn } from "../../src/core/match/match-play.ts";
import { range } from "../../src/core/numbers.ts";
import type { Racers } from "../../src/core/paced-bot.ts";
import { randomBelow, randomBetween, randomItem, randomStream } from "../../src/core/random.ts";
import type { Rules } from "../../src/core/rules.ts";
import type { Game } from "../../src/platform/game.ts";
import type { Contest } from "../../src/shell/play/room/contest.ts";
import { createDevice, type Device } from "./device.ts";
import { createNetwork, type Lag, type Network } from "./network.ts";
import { createTimeline, type Timeline } from "./timeline.ts";

const LIMIT_MS = 40 * 60_000;
const SLOW_LINE: Lag = { delayMs: 300, jitterMs: 200 };

export const contestFor = (rules: Rules, options: unknown, racers: Racers): Contest => ({
  choice: { game: rules.game, kind: rules.exchange ? "versus" : "race" },
  game: { id: rules.game, sprint: { racers } } as Game,
  rules,
  options,
});

/** A room whose match has just been started. */
export interface Simulation {
  time: Timeline;
  network: Network;
  devices: Device[];
  addDevice(): Device;
  after(delayMs: number, happen: () => void): void;
  /** Runs until these devices have all shown the end, and returns the match as each has it. */
  finish(devices?: readonly Device[]): MatchPlay[];
}

export function simulate(contest: Contest, seed: string, people: number, bots = 0, lag = SLOW_LINE): Simulation {
  const random = randomStream(seed, "network");
  const time = createTimeline();
  const network = createNetwork(time, random, lag);
  const devices: Device[] = [];

  function addDevice(): Device {
    devices.push(createDevice(time, network.addWire(), contest, randomBelow(random, 1_000_000)));
    return devices[devices.length - 1];
  }

  for (const _ of range(people)) {
    const { visit } = addDevice();
    time.runUntil(() => visit.isConnected.peek(), LIMIT_MS);
  }
  for (const _ of range(bots)) devices[0].visit.say({ type: "addBot", bot: "medium" });
  devices[0].visit.start();

  return {
    time,
    network,
    devices,
    addDevice,
    after: (delayMs, happen) => time.at(time.nowMs() + delayMs, happen),
    finish(awaited = devices) {
      const isDone = (): boolean => awaited.every((device) => device.isDone());
      time.runUntil(isDone, LIMIT_MS);
      if (!isDone()) throw new Error(`The match on the seed "${seed}" never ended.`);
      return awaited.map(({ shown }) => shown as MatchPlay);
    },
  };
}

/** Whether all have the same match, byte for byte, and its link gives the winner that each showed. */
export function agree(plays: readonly MatchPlay[]): boolean {
  const [first, ...others] = plays.map((play) => encodeMatch(matchOf(play)));
  const { winner } = standingIn(replayMatch(plays[0].round.rules, decodeMatch(first)));
  return (
    others.every((bytes) => String(bytes) === String(first)) &&
    plays.every((play) => standingIn(play).winner === winner)
  );
}

/** 2 to 8 seats on slow lines, with a latecomer and up to three mishaps, none long enough to cost anybody the match. */
export function simulateRough(contest: Contest, seed: string): Simulation {
  const random = randomStream(seed, "mishaps");
  const people = randomBetween(random, 1, 4);
  const bots = randomBetween(random, people > 1 ? 0 : 1, randomItem(random, [1, 1, 4]));
  const simulation = simulate(
    contest,
    seed,
    people,
    bots,
    randomItem(random, [SLOW_LINE, { delayMs: 20, jitterMs: 900 }]),
  );
  const { devices, network, after, addDevice } = simulation;
  for (const device of devices) device.slowness = randomItem(random, [1, 1, 1.001, 1.9, 4]);
  after(randomBetween(random, 3000, 20_000), addDevice);
  for (const _ of range(randomBelow(random, 4))) {
    const device = randomItem(random, devices);
    const forMs = randomBetween(random, 100, 7000);
    const mishaps = [
      () => device.wire.cut(forMs),
      () => device.wire.stall("up", forMs),
      () => device.wire.stall("down", forMs),
      () => device.sleep(forMs),
      device.reload,
      network.restart,
    ];
    after(randomBetween(random, 2000, 40_000), randomItem(random, mishaps));
  }
  return simulation;
}

export const forfeitsIn = (play: MatchPlay): (string | undefined)[] =>
  play.setup.seats.map(
    (_, seat) => matchOf(play).rounds.findLast((round) => round[seat].forfeit)?.[seat].forfeit?.reason,
  );
