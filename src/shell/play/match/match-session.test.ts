import { signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { matchOf, standingIn } from "../../../core/match/match-play.ts";
import { scoreOf, ticksOf, trackOf } from "../../../core/match/round.ts";
import { towerRace, towers } from "../../../core/match/toy-games.ts";
import { emptyTrack, extend, stretchBeyond } from "../../../core/match/track.ts";
import { act, startPlay } from "../../../core/play.ts";
import { memoryStorage, settled } from "../../../platform/storage/memory-storage.ts";
import { openArchive } from "../../data/archive.ts";
import { createLauncher } from "../launcher.ts";
import { createMessages } from "../messages.ts";
import { createLocalMatches } from "./local-matches.ts";

const COUNTDOWN_MS = 1400;
const THUD = [{ wave: "sine", hz: 100, seconds: 0.1, gain: 0.5 }];

const options = (height) => ({ height });
const pass = (milliseconds) => vi.advanceTimersByTime(milliseconds);

/** Its ladder's one opponent buries itself, and each scene has music of its own. */
function arcade(rules, storage = memoryStorage()) {
  const cabinets = [];
  function createScene(cabinet) {
    cabinets.push(cabinet);
    cabinet.feedback.setMusic(cabinet);
    return { controls: {}, reset() {}, show() {}, step() {} };
  }
  const ladder = [{ id: "clumsy", createBot: () => () => [0] }];
  const game = { id: rules.game, text: {}, commands: {}, modes: [{ rules, createScene }], versus: { ladder } };
  const archive = openArchive([game], () => storage, expect.unreachable);
  const { noticingBadInput, announce } = createMessages();
  const notify = vi.fn();
  const navigation = { route: signal({ game: game.id }), catchBack() {} };
  const speaker = { play: vi.fn(), setMusic: vi.fn() };
  const surroundings = { settings: archive.settings, speaker, device: signal("keys"), calm: signal(false), announce };
  const parts = { navigation, keeping: archive, noticingBadInput, notify, surroundings, isDialogOpen: () => false };
  const launcher = createLauncher(parts);
  return {
    archive,
    game,
    launcher,
    speaker,
    local: createLocalMatches(archive.matches, navigation, launcher, notify),
    notify,
    session: () => launcher.match.value,
    play: () => launcher.match.value.table.play,
    own: () => cabinets.findLast(({ seat }) => !seat.watching),
    other: () => cabinets.findLast(({ seat }) => seat.watching),
  };
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  vi.stubGlobal("requestAnimationFrame", (frame) => setTimeout(() => frame(performance.now()), 10));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => vi.useRealTimers());

describe("a match on this device", () => {
  const AGAINST_IDLE = [{ options: options(0) }, { options: options(0), bot: "idle" }];

  test("takes no action during the countdown or a pause", () => {
    const { local, game, own, session } = arcade(towers);
    local.start(game, AGAINST_IDLE);
    expect(own().seat.act(1)).toBe(false);
    pass(COUNTDOWN_MS);
    expect(own().seat.act(1)).toBe(true);
    session().pause();
    expect(own().seat.act(1)).toBe(false);
  });

  test("plays one seat's music, and the other's sounds faintly", () => {
    const { local, game, own, other, speaker } = arcade(towers);
    local.start(game, AGAINST_IDLE.toReversed());
    pass(COUNTDOWN_MS);
    expect(speaker.setMusic.mock.calls.length).toBe(1);
    expect(speaker.setMusic.mock.lastCall[0]).toBe(own());
    speaker.play.mockClear();
    for (const { feedback } of [own(), other()]) feedback.play(THUD);
    expect(speaker.play.mock.calls.map(([[{ gain }]]) => gain)).toEqual([0.5, 0.15]);
  });

  test("notes a win as soon as it is decided, and sets no record", () => {
    const { local, game, archive, session, play } = arcade(towers);
    local.start(game, [{ options: options(0) }, { options: options(0), bot: "clumsy" }]);
    while (standingIn(play()).winner === undefined) pass(100);
    expect(session().phase.value).toBe("playing");
    expect([archive.matches.hasBeaten("towers", "clumsy"), archive.matches.waiting("towers")]).toEqual([true, []]);
    expect([session().host.tally.value, archive.history.results.value]).toEqual([[1, 0], []]);
    pass(3000);
    expect(session().phase.value).toBe("over");
  });

  test("carries its tally into a rematch after a reload", async () => {
    const storage = memoryStorage();
    const before = arcade(towers, storage);
    before.local.start(before.game, [{ options: options(0) }, { options: options(0), bot: "clumsy" }]);
    while (before.session().phase.value !== "over") pass(100);
    await settled();
    const { local, game, archive, session, play } = arcade(towers, storage);
    await archive.catchUp();
    local.rematch(game, archive.matches.last("towers"));
    expect([session().host.tally.value, play().setup.seats]).toEqual([[1, 0], before.play().setup.seats]);
    expect(standingIn(play()).winner).toBeUndefined();
  });

  async function pausedInFirstOfTwoTabs() {
    const storage = memoryStorage();
    const [first, second] = [arcade(towers, storage), arcade(towers, storage)];
    first.local.start(first.game, AGAINST_IDLE);
    pass(COUNTDOWN_MS + 500);
    first.session().pause();
    await settled();
    await second.archive.catchUp();
    return [first, second];
  }

  test("takes up what another tab has played since it was paused", async () => {
    const [first, second] = await pausedInFirstOfTwoTabs();
    second.local.continueSaved(second.game, second.archive.matches.waiting("towers")[0]);
    expect(matchOf(second.play())).toEqual(matchOf(first.play()));
    pass(COUNTDOWN_MS + 500);
    second.session().pause();
    await settled();
    await first.archive.catchUp();
    first.session().resume();
    expect(matchOf(first.play())).toEqual(matchOf(second.play()));
  });

  test("is not played a second time once another tab has ended it", async () => {
    const [first, second] = await pausedInFirstOfTwoTabs();
    second.archive.matches.finish({ match: matchOf(first.play()), tally: [], pads: [] }, undefined);
    await settled();
    await first.archive.catchUp();
    first.session().resume();
    expect([first.session(), first.archive.matches.waiting("towers")]).toEqual([undefined, []]);
    expect(first.notify).toHaveBeenCalledWith(expect.stringContaining("another tab"));
  });

  test("seats a recorded run, which keeps its pace and outlasts leaving", () => {
    const { local, game, launcher, archive, play } = arcade(towerRace);
    const rival = startPlay(towerRace, { seed: "shared", options: options(29) });
    for (const action of [5, 4, 0]) act(rival, action);
    local.race(game, rival.run);
    pass(COUNTDOWN_MS + 3000);
    expect(play().round.runners.map(scoreOf)).toEqual([0, 5]);
    expect(play().round.runners[0].play.run.seed).toBe("shared");
    launcher.leave();
    local.continueSaved(game, archive.matches.waiting(game.id)[0]);
    pass(180_000);
    expect([play().round.runners.map(scoreOf), standingIn(play()).winner]).toEqual([[0, 9], 1]);
  });
});

test("two hosts that share a clock and a late log never pause, and end on the same match", () => {
  const DELAY_MS = 300;
  const seats = [{ options: options(10) }, { options: options(0) }];
  const match = { id: "room", game: "towers", version: 1, seed: "room", seats, rounds: [] };
  const [log, told] = [new Map(), new Map()];
  const trackIn = (tracks, round, seat) => {
    const key = `${round} ${seat}`;
    return tracks.get(key) ?? tracks.set(key, emptyTrack()).get(key);
  };
  const roundStartsMs = [];
  const devices = [0, 1].map((own) => {
    const device = arcade(towers);
    device.launcher.playMatch(device.game, match, {
      sourceOf: (seat) => (seat === own ? "person" : "log"),
      logged: (round, seat) => trackIn(log, round, seat),
      clock(round) {
        roundStartsMs[round] ??= performance.now();
        return Math.floor((performance.now() - roundStartsMs[round]) * 0.06);
      },
      onProgress({ round, earlier: { length } }) {
        const stretch = stretchBeyond(trackOf(round.runners[own]), trackIn(told, length, own));
        extend(trackIn(told, length, own), stretch);
        setTimeout(() => extend(trackIn(log, length, own), stretch), DELAY_MS);
      },
      onFinish() {},
      tally: signal([]),
      pads: [],
    });
    return device;
  });
  pass(COUNTDOWN_MS + 1000);
  devices[0].session().pause();
  expect(devices[1].own().seat.act(5)).toBe(true);
  pass(1000);
  const [here, there] = devices[0].play().round.runners;
  expect([ticksOf(here) > 110, ticksOf(there) < ticksOf(here), here.received[1].length]).toEqual([true, true, 1]);

  pass(60_000);
  expect(devices.map(({ session }) => session().phase.value)).toEqual(["over", "over"]);
  expect(standingIn(devices[0].play())).toEqual({ wins: [0, 2], winner: 1 });
  expect(matchOf(devices[0].play())).toEqual(matchOf(devices[1].play()));
});
