import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { explained } from "../../platform/text/explained.ts";
import { InputError } from "../input-error.ts";
import { range } from "../numbers.ts";
import { randomBelow, randomStream } from "../random.ts";
import { packMatch } from "../share-code.ts";
import { verifyCode, verifyRun } from "../verify.ts";
import { DEADLINE_TICKS, FLIGHT_TICKS, firstFault } from "./deliveries.ts";
import { roundSeed, standingOf } from "./match.ts";
import { decodeMatch, encodeMatch, fitMatch } from "./match-codec.ts";
import { isDecided, judge, matchOf, replayMatch, standingIn, startNextRound } from "./match-play.ts";
import { actIn, catchUp, tickIn } from "./moves.ts";
import { RACE_TICKS, scoreOf, ticksOf, trackOf } from "./round.ts";
import { towerRace, towers } from "./toy-games.ts";
import { emptyTrack, extend, stretchBeyond } from "./track.ts";

const BOOKS = [towers, towerRace];

function begin(rules, heights, seed = "seed") {
  const seats = heights.map((height) => ({ options: { height } }));
  return replayMatch(rules, { id: "m", game: rules.game, version: 1, seed, seats, rounds: [] });
}
const act = ({ round }, seat, action) => actIn(round, round.runners[seat], action);
function run({ round }, ticks, seats = range(round.runners.length)) {
  for (const _ of range(ticks)) for (const seat of seats) tickIn(round, round.runners[seat]);
}
function playOut(play, beforeTick = () => {}) {
  for (;;) {
    beforeTick();
    run(play, 1);
    if (!judge(play)) continue;
    if (standingIn(play).winner !== undefined) return play;
    startNextRound(play);
  }
}
function randomMatch(rules, seatCount, seed) {
  const play = begin(rules, Array(seatCount).fill(0), seed);
  const hands = randomStream(seed, "hands");
  return playOut(play, () => {
    for (const seat of range(seatCount)) if (randomBelow(hands, 30) === 0) act(play, seat, randomBelow(hands, 6));
  });
}
const resultOf = (play) => ({ ...standingIn(play), outcomes: play.outcomes, scores: play.round.runners.map(scoreOf) });
const reopened = (rules, match) => replayMatch(rules, decodeMatch(encodeMatch(match)));

const seeds = fc.string({ maxLength: 8 });
const seatCounts = fc.integer({ min: 2, max: 8 });

describe("a match", () => {
  test("gives every seat a round's seed, and every round its own", () => {
    const { setup, round } = begin(towers, [0, 0, 0]);
    expect(round.runners.map(({ play }) => play.run.seed)).toEqual(Array(3).fill(roundSeed(setup, 0)));
    expect(new Set(range(5).map((index) => roundSeed(setup, index))).size).toBe(5);
  });

  test("is the best of three between two, and one round among more", () => {
    expect(resultOf(playOut(begin(towers, [20, 0])))).toMatchObject({ wins: [0, 2], winner: 1 });
    expect(resultOf(playOut(begin(towers, [25, 0, 25])))).toMatchObject({ wins: [0, 1, 0], winner: 1 });
  });

  test("plays a drawn round again, twice at most", () => {
    const { outcomes, winner } = resultOf(playOut(begin(towers, [0, 0])));
    expect([outcomes.map((outcome) => outcome.winner), winner]).toEqual([[null, null, null], null]);
    const after = (...winners) =>
      standingOf(
        begin(towers, [0, 0]).setup,
        true,
        winners.map((seat) => ({ winner: seat })),
      ).winner;
    expect([after(0, null, null), after(0, null, null, null), after(0, null, 1, null, 1)]).toEqual([undefined, 0, 1]);
  });

  test("is decided only once the survivor has passed the knockout", () => {
    const play = begin(towers, [29, 29]);
    run(play, 2, [0]);
    act(play, 0, 0);
    run(play, 2, [1]);
    expect(judge(play)).toBe(false);
    run(play, 1, [1]);
    expect([judge(play), play.outcomes]).toEqual([true, [{ winner: 1, tick: 2, byForfeit: false }]]);
  });

  test("ends when one of two forfeits, however the rounds stand", () => {
    const play = begin(towers, [0, 20]);
    run(play, 10);
    play.round.runners[0].forfeit = { tick: 10, reason: "absent" };
    expect(resultOf(playOut(play))).toMatchObject({ wins: [0, 1], winner: 1 });
    expect(resultOf(reopened(towers, matchOf(play)))).toEqual(resultOf(play));
  });

  test("has the same result when it is decoded and replayed", () => {
    fc.assert(
      fc.property(fc.constantFrom(...BOOKS), seatCounts, seeds, (rules, seatCount, seed) => {
        const play = randomMatch(rules, seatCount, seed);
        expect(resultOf(reopened(rules, matchOf(play)))).toEqual(resultOf(play));
      }),
      { numRuns: 12 },
    );
  });

  test("resumes from any tick as if it had never stopped", () => {
    fc.assert(
      fc.property(seeds, fc.nat(200), (seed, ticks) => {
        const play = begin(towers, [0, 3], seed);
        run(play, ticks);
        act(play, 0, 4);
        run(play, ticks % 40);
        const resumed = reopened(towers, matchOf(play));
        expect(matchOf(playOut(resumed))).toEqual(matchOf(playOut(play)));
      }),
      { numRuns: 20 },
    );
  });
});

describe("a race", () => {
  test("notes the tick of each turn, and stops after three minutes", () => {
    const play = begin(towerRace, [0, 0]);
    run(play, 7);
    act(play, 1, 3);
    playOut(play);
    expect(matchOf(play).rounds[0][1]).toMatchObject({ actionTicks: [7], ticks: RACE_TICKS });
    expect([act(play, 0, 5), standingIn(play).winner]).toEqual([false, 1]);
  });

  test("is drawn on equal scores, and lost by a forfeit", () => {
    expect(standingIn(playOut(begin(towerRace, [0, 0]))).winner).toBe(null);
    const play = begin(towerRace, [0, 0]);
    act(play, 0, 5);
    play.round.runners[0].forfeit = { tick: 0, reason: "left" };
    expect(standingIn(playOut(play)).winner).toBe(1);
  });
});

describe("deliveries", () => {
  function afterOneThrow() {
    const play = begin(towers, [1, 1]);
    act(play, 0, 3);
    run(play, DEADLINE_TICKS + 1);
    return structuredClone(matchOf(play));
  }
  const refusal = (match) => explained(() => replayMatch(towers, match));

  test("arrive after their flight, and never by a player's own hand", () => {
    expect(afterOneThrow().rounds[0][1]).toMatchObject({ actions: expect.arrayContaining([8]) });
    expect(afterOneThrow().rounds[0][1].actionTicks[0]).toBe(FLIGHT_TICKS);
    expect(act(begin(towers, [0, 0]), 0, 8)).toBe(false);
  });

  test("go to the survivors in turn", () => {
    const play = begin(towers, [0, 0, 29, 0]);
    for (const _ of range(3)) act(play, 1, 1);
    act(play, 2, 0);
    for (const _ of range(3)) act(play, 1, 1);
    expect(play.round.runners[1].targets).toEqual([2, 3, 0, 3, 0, 3]);
  });

  test("cannot be left out, changed, made up or taken early", async () => {
    const tampered = (change) => {
      const match = afterOneThrow();
      change(match.rounds[0][1], match.rounds[0][0]);
      return refusal(match);
    };
    const illegal = "This match is damaged: in round 1, player 2 makes a move that is against the rules.";
    expect(await tampered((track) => Object.assign(track, { actions: [], actionTicks: [] }))).toBe(
      "This match is damaged: in round 1, player 2 leaves out a delivery.",
    );
    expect(await tampered(({ actions }) => actions.splice(0, 1, 6))).toBe(illegal);
    expect(await tampered(({ actionTicks }) => actionTicks.splice(0, 1, FLIGHT_TICKS - 1))).toBe(illegal);
    expect(await tampered((_, sender) => sender.actions.splice(0, 1, 0))).toBe(illegal);
  });

  test("cannot all be aimed at one seat", async () => {
    const play = begin(towers, [0, 0, 0]);
    act(play, 0, 1);
    act(play, 0, 1);
    run(play, 1);
    const match = structuredClone(matchOf(play));
    match.rounds[0][0].targets = [1, 1];
    expect(await refusal(match)).toContain("player 1 makes a move that is against the rules");
  });

  test("wait for a seat that is out of touch, and cost one that ignores them the match", () => {
    const play = begin(towers, [1, 1]);
    const { round } = play;
    act(play, 0, 3);
    round.runners[1].gaps.push([10, 60]);
    const ignoring = (ticks) => ({ ...emptyTrack(), ticks });
    catchUp(round, round.runners[1], ignoring(DEADLINE_TICKS + 50));
    expect(firstFault(round)).toBeUndefined();
    catchUp(round, round.runners[1], ignoring(DEADLINE_TICKS + 51));
    run(play, DEADLINE_TICKS + 51, [0]);
    expect([judge(play), standingIn(play).winner]).toEqual([true, 0]);
    expect(play.round.runners[1].forfeit).toEqual({ tick: DEADLINE_TICKS + 50, reason: "ignored" });
  });
});

describe("devices that hear of each other late", () => {
  const MAX_DELAY_TICKS = 100;

  /** Each device runs one seat, and follows the others. Seat 0 sleeps for a while, and then runs forward. */
  function playApart(seatCount, seed, sleepTicks) {
    const luck = randomStream(seed, "network");
    const devices = range(seatCount).map(() => ({
      play: begin(towers, Array(seatCount).fill(0), seed),
      told: emptyTrack(),
      heard: range(seatCount).map(emptyTrack),
      inbox: [],
    }));
    const isAsleep = (seat, now) => seat === 0 && now > 50 && now < 50 + sleepTicks;
    for (const { play } of devices) play.round.runners[0].gaps.push([50, 50 + sleepTicks]);

    for (let now = 1; devices.some(({ play }) => !isDecided(play)); now++) {
      for (const [seat, { play, told, heard, inbox }] of devices.entries()) {
        if (isAsleep(seat, now) || isDecided(play)) continue;
        const { round } = play;
        while (inbox[0]?.due <= now) extend(heard[inbox[0].from], inbox.shift().stretch);
        for (const other of round.runners) if (other.seat !== seat) catchUp(round, other, heard[other.seat]);
        run(play, now - ticksOf(round.runners[seat]), [seat]);
        if (randomBelow(luck, 30) === 0) act(play, seat, randomBelow(luck, 6));
        const stretch = stretchBeyond(trackOf(round.runners[seat]), told);
        extend(told, stretch);
        for (const other of devices)
          other.inbox.push({ from: seat, stretch, due: now + randomBelow(luck, MAX_DELAY_TICKS) });
        judge(play);
      }
    }
    return devices.map(({ play }) => play);
  }

  test("reach one result with no forfeit, and each one's code replays to it", () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 5 }), seeds, fc.nat(400), (seatCount, seed, sleepTicks) => {
        const plays = playApart(seatCount, seed, sleepTicks);
        for (const play of plays) {
          expect(play.round.runners.filter(({ forfeit }) => forfeit)).toEqual([]);
          expect(resultOf(play)).toEqual(resultOf(plays[0]));
          expect(resultOf(reopened(towers, matchOf(play)))).toEqual(resultOf(play));
        }
      }),
      { numRuns: 25 },
    );
  });
});

describe("a match's code", () => {
  test("of the first format opens", async () => {
    const play = await verifyCode(BOOKS, readFileSync(new URL("fixtures/match-1.txt", import.meta.url), "utf8"));
    expect(play.setup.seats.map(({ name, bot }) => name ?? bot)).toEqual(["Zoë", "hard", undefined]);
    expect(resultOf(play)).toMatchInlineSnapshot(`
      {
        "outcomes": [
          {
            "byForfeit": false,
            "tick": 314,
            "winner": 0,
          },
        ],
        "scores": [
          71,
          85,
          27,
        ],
        "winner": 0,
        "wins": [
          1,
          0,
          0,
        ],
      }
    `);
  });

  test("is not taken for a run", async () => {
    const code = await packMatch(matchOf(begin(towers, [0, 0])));
    expect(await explained(() => verifyRun(BOOKS, code))).toBe("This is a match, and not one player's run.");
  });

  test("cannot go on after it is won, skip a round's end, or run for hours", async () => {
    const won = matchOf(playOut(begin(towers, [20, 0])));
    const blank = [emptyTrack(), emptyTrack()];
    const refusal = (rounds) => explained(() => reopened(towers, { ...won, rounds }));
    expect(await refusal([...won.rounds, blank])).toContain("rounds do not add up");
    expect(await refusal([blank, blank])).toContain("rounds do not add up");
    expect(await refusal([[{ ...emptyTrack(), ticks: 1e8 }, emptyTrack()]])).toContain("15 minutes a round");
  });

  test("with any byte changed either opens or is refused with a message", () => {
    const bytes = encodeMatch(matchOf(randomMatch(towers, 3, "bytes")));
    fc.assert(
      fc.property(fc.nat(bytes.length - 1), fc.nat(255), (index, byte) => {
        try {
          const { rules, match } = fitMatch(BOOKS, decodeMatch(bytes.with(index, byte)));
          replayMatch(rules, match);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 400 },
    );
  });
});
