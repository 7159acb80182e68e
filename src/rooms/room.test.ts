import { expect, test } from "vitest";
import { range } from "../core/numbers.ts";
import { readCode, showCode, spell } from "../core/room/code.ts";
import { networkOf } from "./door.ts";
import { LIMITS } from "./limits.ts";
import { createRoom } from "./room.ts";

function setUp() {
  const home = {
    timeMs: 1_000_000,
    alarmMs: undefined,
    isStored: false,
    nowMs: () => home.timeMs,
    randomBytes: (length) => new Uint8Array(length),
    saveRoster: () => Object.assign(home, { isStored: true }),
    saveLine() {},
    erase: () => Object.assign(home, { isStored: false, alarmMs: undefined }),
    wakeAt: (alarmMs) => Object.assign(home, { alarmMs }),
  };
  const room = createRoom(home);
  function join(token, opening) {
    const peer = { told: [], send: (text) => peer.told.push(JSON.parse(text)), close() {} };
    room.join(peer, { token, ticket: { edition: "a", heard: 0, ...opening } });
    return peer;
  }
  function pass(durationMs) {
    const endMs = home.timeMs + durationMs;
    while (home.alarmMs <= endMs) {
      home.timeMs = home.alarmMs;
      room.wake();
    }
    home.timeMs = endMs;
  }
  const say = (peer, request) => room.receive(peer, JSON.stringify(request));
  return { home, room, join, pass, say, ann: join("ann", { game: "drop", kind: "race" }) };
}

function startMatch({ join, say, ann }) {
  const bob = join("bob");
  say(ann, { type: "start" });
  const match = bob.told.find(Array.isArray)[0][2].id;
  return { bob, move: (peer, parts = []) => say(peer, { type: "moves", match, heard: 1, parts }) };
}

test("an empty room waits for its people, and is then deleted", () => {
  const { home, room, join, pass, ann } = setUp();
  room.drop(ann);
  pass(LIMITS.emptyMs - 1);
  const back = join("ann");
  expect(back.told.at(-1).you).toBe(0);
  room.drop(back);
  pass(LIMITS.emptyMs);
  expect(home.isStored).toBe(false);
  expect(join("ann").told).toEqual(["unknown"]);
});

test("a room closes when nothing has happened in it for long, and moves count", () => {
  const scene = setUp();
  const { home, pass, ann } = scene;
  const { move } = startMatch(scene);
  pass(LIMITS.idleMs - 1);
  move(ann);
  pass(LIMITS.idleMs - 1);
  expect(home.isStored).toBe(true);
  pass(1);
  expect([home.isStored, ann.told.at(-1)]).toEqual([false, "idle"]);
});

test("one seat cannot fill the log for the others", () => {
  const scene = setUp();
  const { bob, move } = startMatch(scene);
  const long = range(4000);
  for (const _ of range(40)) {
    scene.pass(100);
    move(bob, [[1, 0, 1, long, long, [], []]]);
  }
  move(scene.ann);
  expect(bob.told.at(-1)).toBe("limit");
  expect(scene.ann.told.at(-1)[0][1]).toBe("moves");
  expect(JSON.stringify(scene.ann.told).length).toBeLessThan(LIMITS.logBytesPerSeat + LIMITS.messageBytes);
});

test("in a full room one who is away makes way, unless seated in the match", () => {
  const scene = setUp();
  const { room, join } = scene;
  room.drop(startMatch(scene).bob);
  const watchers = range(LIMITS.members - 2).map((index) => join(`watcher ${index}`));
  expect(join("late").told).toEqual(["full"]);
  room.drop(watchers[0]);
  expect(join("late").told.at(-1).members).toHaveLength(LIMITS.members);
});

test("a stand-in cannot remove the opener, who leads again on returning", () => {
  const { room, join, say, ann } = setUp();
  const bob = join("bob");
  room.drop(ann);
  say(bob, { type: "remove", member: 0 });
  say(join("ann"), { type: "remove", member: 1 });
  expect(bob.told.at(-1)).toBe("removed");
  expect(join("bob").told).toEqual(["removed"]);
});

test("Start pressed twice begins one match, though bots are always ready", () => {
  const { say, ann } = setUp();
  const lineups = () =>
    ann.told.filter(Array.isArray).flatMap(([[, kind, lineup]]) => (kind === "start" ? lineup : []));
  for (const request of [{ type: "addBot", bot: "easy" }, { type: "start" }, { type: "start" }]) say(ann, request);
  expect(lineups()).toHaveLength(1);
  say(ann, { type: "start", after: lineups()[0].id });
  expect(lineups()).toHaveLength(2);
});

test("every character of a code is equally likely", () => {
  const all = spell(Uint8Array.from(range(256)));
  expect([...new Set(all)].map((character) => all.split(character).length - 1)).toEqual(range(32).map(() => 8));
});

test.each(["01AB-CD1Z", " o1ab cdlz\n", "０１ＡＢ–ＣＤＩＺ", "https://example.org/room/#/room/01ABCD1Z."])(
  "%j is a code",
  (typed) => {
    expect(showCode(readCode(typed))).toBe("01AB-CD1Z");
  },
);

test.each(["", "01AB-CD1", "01AB-CD1ZZ", "01AB-CD1U"])("%j is no code", (typed) => {
  expect(readCode(typed)).toBeUndefined();
});

test("joins are counted by IPv4 address or IPv6 network", () => {
  const addresses = ["10.0.0.1", "::ffff:10.0.0.2", "2001:db8::1", "2001:db8:0:0:5:6:7:8", "2001:db8:0:1::1"];
  expect(addresses.map(networkOf)).toEqual([
    "10.0.0.1",
    "::ffff:10.0.0.2",
    "2001:db8:0:0",
    "2001:db8:0:0",
    "2001:db8:0:1",
  ]);
});
