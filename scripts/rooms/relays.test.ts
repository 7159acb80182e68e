import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { range } from "../../src/core/numbers.ts";
import { LIMITS, PROCESS_LIMITS } from "../../src/rooms/limits.ts";
import { attachRelay } from "../../src/rooms/node-relay.ts";
import { relayFiles } from "../build/live.ts";
import { newCode, visit } from "./guest.ts";
import { startMiniflare } from "./miniflare.ts";

const OPEN = { game: "blitz", kind: "versus" };

async function startNode(options) {
  const server = createServer();
  attachRelay(server, options);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close() };
}

async function startCloudflare() {
  const folder = mkdtempSync(join(tmpdir(), "popcade-live-"));
  mkdirSync(join(folder, "site"));
  for (const [name, content] of Object.entries(await relayFiles())) writeFileSync(join(folder, name), content);
  const relay = await startMiniflare(folder);
  return { ...relay, stop: () => relay.stop().then(() => rmSync(folder, { recursive: true })) };
}

let relay: Awaited<ReturnType<typeof startCloudflare>>;
const guests = [];
let callers = 0;

/** Each from an address of its own, so that only the test of that limit meets it. */
async function enter(code, options = {}) {
  callers++;
  const guest = await visit(relay.url, code, { from: `10.0.${callers >> 8}.${callers & 255}`, ...options });
  guests.push(guest);
  return guest;
}
afterEach(() => {
  for (const { socket } of guests.splice(0)) socket.terminate();
});

async function gather(people, bots = 0) {
  const code = newCode();
  const all = [await enter(code, { ticket: OPEN })];
  while (all.length < people) all.push(await enter(code));
  for (const _ of range(bots)) all[0].say({ type: "addBot", bot: "easy" });
  await Promise.all(all.map((guest) => guest.until(({ view }) => view.members.length === people + bots)));
  return [code, ...all];
}

async function begin(people, bots = 0) {
  const [code, ...all] = await gather(people, bots);
  all[0].say({ type: "start" });
  await Promise.all(all.map((guest) => guest.until(({ log }) => log.length)));
  return [code, ...all];
}

const matchOf = ({ log }) => log.findLast(([, kind]) => kind === "start")[2].id;
const part = (seat, ticks) => [seat, 0, ticks, [7], [0], [], []];
const move = (guest, ...parts) => guest.say({ type: "moves", match: matchOf(guest), heard: guest.log.length, parts });
const ending = async (guest) => (await guest.until(({ ending }) => ending)).ending;
const hear = (guest, kind, seat) =>
  guest.until(({ log }) => log.some((entry) => entry[1] === kind && entry[2] === seat));

/** A relay answers in order, so once this is back, all that the guest said before has been dealt with. */
async function settle(guest) {
  const name = newCode();
  guest.say({ type: "name", name });
  return (await guest.until(({ view }) => view.members.some((member) => member.name === name))).view;
}

describe.each([
  ["popcade", startNode],
  ["a Durable Object", startCloudflare],
])("%s", (name, start) => {
  beforeAll(async () => {
    relay = await start();
  }, 120_000);
  afterAll(() => relay.stop());

  test("shows who is in, keeps names as text and tells nobody a token", async () => {
    const [, ann, bob] = await gather(2, 1);
    bob.say({ type: "name", name: " <b>Bob\u202e\n" });
    bob.say({ type: "ready", isReady: false });
    await ann.until(({ view }) => !view.members[1].isReady);
    expect(ann.view).toEqual({
      you: 0,
      choice: OPEN,
      members: [
        { id: 0, isHere: true, isReady: true, wins: 0 },
        { id: 1, isHere: true, isReady: false, wins: 0, name: "<b>Bob" },
        { id: 2, isHere: true, isReady: true, wins: 0, bot: "easy" },
      ],
    });
  });

  test("refuses a wrong code, another version and a full room", async () => {
    const [code] = await gather(LIMITS.members);
    expect(await ending(await enter(newCode()))).toBe("unknown");
    expect(await ending(await enter(code, { ticket: { edition: "other" } }))).toBe("version");
    expect(await ending(await enter(code, { ticket: { protocol: "0" } }))).toBe("version");
    expect(await ending(await enter(code))).toBe("full");
  });

  test.each(["http://example.org", "null", "http://127.0.0.1:1", ""])("refuses the origin %j", async (origin) => {
    expect((await enter(newCode(), { ticket: OPEN, origin })).ending).toContain("403");
  });

  test("limits how often one address may join, and no other", async () => {
    const endings = [];
    // Twice over, since a new minute may begin on the way.
    while (endings.at(-1) !== "busy" && endings.length <= 2 * LIMITS.joinsPerMinute) {
      endings.push(await ending(await enter(newCode(), { from: "10.9.9.9" })));
    }
    expect(endings.indexOf("busy")).toBeGreaterThanOrEqual(LIMITS.joinsPerMinute);
    expect(await ending(await enter(newCode()))).toBe("unknown");
  });

  test("lets only the opener choose, add, remove and start, and only when all are ready", async () => {
    const [, ann, bob, cat] = await gather(3);
    const choose = { type: "choose", choice: { game: "drop", kind: "race" } };
    for (const request of [choose, { type: "addBot", bot: "hard" }, { type: "remove", member: 2 }, { type: "start" }]) {
      bob.say(request);
    }
    bob.say({ type: "ready", isReady: false });
    expect(await settle(bob)).toMatchObject({ choice: OPEN, members: [{}, {}, {}] });
    for (const request of [{ type: "start" }, choose, { type: "remove", member: 2 }]) ann.say(request);
    expect(await settle(ann)).toMatchObject({ choice: choose.choice, members: [{ id: 0 }, { id: 1 }] });
    expect(ann.log).toEqual([]);
    expect(await ending(cat)).toBe("removed");
  });

  test("gives everybody one log, and a latecomer or a returning seat what it lacks", async () => {
    const [code, ann, bob] = await begin(2);
    for (const ticks of range(10)) [ann, bob].map((guest, seat) => move(guest, part(seat, ticks)));
    await Promise.all([settle(ann), settle(bob)]);
    await settle(bob);
    const known = bob.log;
    bob.socket.terminate();
    await hear(ann, "away", 1);
    const back = await enter(code, { token: bob.token, ticket: { match: matchOf(bob), heard: String(known.length) } });
    const late = await enter(code);
    await settle(ann);
    expect(back.view.you).toBe(1);
    expect(ann.log.filter(([, kind]) => kind === "moves")).toHaveLength(20);
    expect([...known, ...back.log]).toEqual(ann.log);
    expect(late.log).toEqual(ann.log);
  });

  test("lets nobody move for another's seat", async () => {
    const [code, ann, bob] = await begin(2);
    const late = await enter(code);
    move(late, part(0, 1));
    move(bob, part(0, 1));
    expect([await ending(late), await ending(bob)]).toEqual(["limit", "limit"]);
    await settle(ann);
    expect(ann.log.map(([, kind]) => kind)).toEqual(["start", "away"]);
  });

  test("gives a seat to the newest socket that has its token", async () => {
    const [code, ann] = await gather(2);
    const again = await enter(code, { token: ann.token });
    expect(await ending(ann)).toBe("replaced");
    expect((await settle(again)).members).toMatchObject([{ id: 0, isHere: true }, { id: 1 }]);
  });

  test("hands the bots and the lead on when the opener leaves", async () => {
    const [, ann, bob] = await begin(2, 1);
    move(bob, part(1, 1), part(2, 1));
    await settle(bob);
    ann.say({ type: "leave" });
    await hear(bob, "bots", 1);
    move(bob, part(2, 2));
    bob.say({ type: "addBot", bot: "hard" });
    expect((await settle(bob)).members.map(({ id }) => id)).toEqual([1, 2, 3]);
    expect(bob.log.flatMap((entry) => entry[4] ?? [])).toEqual([part(1, 1), part(2, 2)]);
  });

  test("keeps a tally over rematches, which one liar cannot change", async () => {
    const [, ...all] = await begin(3);
    for (const wins of [1, 2]) {
      for (const [seat, guest] of all.entries()) {
        guest.say({ type: "result", match: matchOf(guest), winner: seat === 0 ? 0 : 1 });
        guest.say({ type: "ready", isReady: true });
        await settle(guest);
      }
      all[0].say({ type: "start", after: matchOf(all[0]) });
      expect((await settle(all[0])).members.map((member) => member.wins)).toEqual([0, wins, 0]);
      await Promise.all(all.map(settle));
    }
    expect(new Set(all[0].log.map(([, , { seed }]) => seed)).size).toBe(3);
  });

  test("closes a socket that says too much, or too often", async () => {
    const [, ann, bob, cat] = await gather(3);
    bob.socket.send(JSON.stringify({ type: "ready", isReady: true }).padEnd(LIMITS.messageBytes + 1));
    for (const _ of range(10 * LIMITS.messageBurst)) cat.say({ type: "moves", match: "old", heard: 0, parts: [] });
    expect(await ending(bob)).toMatch(/limit|1009/);
    expect(await ending(cat)).toBe("limit");
    await ann.until(({ view }) => view.members.filter(({ isHere }) => isHere).length === 1);
  });

  test("10,000 malformed messages harm no other room", async () => {
    const [, ann, bob] = await begin(2);
    const wrong = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.constantFrom(-1, 1e99, 0.5, "__proto__", [[9]]));
    const types = fc.constantFrom("moves", "result", "name", "ready", "choose", "addBot", "remove", "constructor");
    const fields = Object.fromEntries(
      "match heard parts winner name isReady choice bot member".split(" ").map((key) => [key, wrong]),
    );
    const nearMiss = fc
      .record({ type: types, ...fields }, { requiredKeys: ["type"] })
      .map((value) => JSON.stringify(value));
    const messages = fc.sample(fc.oneof(nearMiss, nearMiss, fc.json(), fc.string(), fc.uint8Array()), {
      numRuns: 10_000,
      seed: 1,
    });
    while (messages.length > 0) {
      const [, vandal, witness] = await begin(2);
      for (const message of messages.splice(0, LIMITS.messageBurst - 5)) vandal.socket.send(message);
      // Each was read, since the socket is still there to be answered.
      await settle(vandal);
      expect(witness.log.map(([, kind]) => kind)).toEqual(["start"]);
    }
    move(ann, part(0, 1));
    await hear(bob, "moves", 0);
    expect(bob.view.members).toMatchObject([{ isHere: true }, { isHere: true }]);
  });

  test.runIf(name === "a Durable Object")("keeps the room and its log through a restart", async () => {
    const [code, ann, bob] = await begin(2, 1);
    move(ann, part(0, 5), part(2, 5));
    await hear(bob, "moves", 0);
    await relay.restart();
    const back = await enter(code, { token: bob.token });
    expect(back.view).toMatchObject({ you: 1, members: [{ isHere: false }, { isHere: true }, { bot: "easy" }] });
    expect(back.log.slice(0, bob.log.length)).toEqual(bob.log);
    move(back, part(1, 5), part(2, 9));
    expect((await hear(back, "moves", 1)).log.at(-1)[4]).toEqual([part(1, 5), part(2, 9)]);
  });
});

describe("one popcade", () => {
  afterEach(() => relay.stop());
  const limitTo = async (limits) => {
    relay = await startNode({ limits: { ...PROCESS_LIMITS, ...limits }, site: "http://192.168.0.2:7677/" });
  };

  test.each([{ rooms: 2 }, { sockets: 2 }, { socketsPerAddress: 2 }])("holds no more than %j", async (limits) => {
    await limitTo(limits);
    const open = async () => (await enter(newCode(), { ticket: OPEN, from: "10.1.1.1" })).ending;
    expect([await open(), await open(), await open()]).toEqual([undefined, undefined, "busy"]);
  });

  test("ends the room with the longest log when they are too long together", async () => {
    await limitTo({ logBytes: 2000 });
    const [, quiet] = await begin(2);
    const [, loud] = await begin(2);
    for (const ticks of range(50)) move(loud, part(0, ticks));
    expect(await ending(loud)).toBe("limit");
    expect((await settle(quiet)).members).toHaveLength(2);
  });

  test("tells its network address only to a page on its own machine", async () => {
    await limitTo({});
    expect((await enter(newCode(), { ticket: OPEN, from: undefined })).view.site).toBe("http://192.168.0.2:7677/");
    expect((await enter(newCode(), { ticket: OPEN })).view.site).toBeUndefined();
  });
});
