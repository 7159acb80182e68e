import { expect, test } from "vitest";
import { range } from "../../core/numbers.ts";
import { randomBelow, randomStream } from "../../core/random.ts";
import { newRun } from "../../core/run.ts";
import { unpackRun } from "../../core/share-code.ts";
import { parseRoute, routeHash } from "./route.ts";
import { shareOf } from "./share-link.ts";

function runOf(moves) {
  const random = randomStream("links", "moves");
  const actions = range(moves).map(() => randomBelow(random, 3000));
  return {
    ...newRun({ game: "blitz", version: 1 }, { seed: "s", options: {} }),
    actions,
    actionTicks: actions.map(() => 0),
  };
}

test("a seed stays the same text through a link", () => {
  const route = { game: "drop", screen: undefined, seed: "a b&c=<i>#é?", code: undefined };
  expect(parseRoute(routeHash(route))).toEqual(route);
  expect(parseRoute("#/drop?seed=100%").seed).toBe("100%");
});

test.each([
  ["https://example.org/games/?ref=me#/blitz", "anyone", "https://example.org/games/#/blitz?run=pop1."],
  ["http://127.0.0.1:8080/", "loopback", "http://127.0.0.1:8080/#/blitz?run=pop1."],
  ["http://[::1]/", "loopback", "http://[::1]/#/blitz?run=pop1."],
  ["http://192.168.1.20:8080/", "network", "http://192.168.1.20:8080/#/blitz?run=pop1."],
  ["http://172.20.0.2/", "network", "http://172.20.0.2/#/blitz?run=pop1."],
  ["http://172.32.0.2/", "anyone", "http://172.32.0.2/#/blitz?run=pop1."],
  ["http://[fd12::1]/", "network", "http://[fd12::1]/#/blitz?run=pop1."],
  ["http://den.local/", "network", "http://den.local/#/blitz?run=pop1."],
  ["http://den/", "network", "http://den/#/blitz?run=pop1."],
  ["http://10.example.org/", "anyone", "http://10.example.org/#/blitz?run=pop1."],
  ["file:///folder/popcade.html", "file", "pop1."],
])("from %s a link reaches %s", async (address, reach, start) => {
  const share = await shareOf(runOf(50), 7, new URL(address));
  expect([share.reach, share.text.slice(0, start.length), share.wholeRun]).toEqual([reach, start, undefined]);
});

test.each([2000, 12_000])("a run of %i moves goes whole, with a short link beside it", async (moves) => {
  const run = runOf(moves);
  const { text, short, wholeRun } = await shareOf(run, 7, new URL("https://example.org/"));
  const { hash } = new URL(text);
  expect([routeHash(parseRoute(hash)), wholeRun]).toEqual([hash, undefined]);
  expect((await unpackRun(text)).run).toEqual(run);
  expect(short.length).toBeLessThan(2000);
  expect(await unpackRun(short)).toMatchObject({ claimedScore: 7, run: { seed: "s", actions: [] } });
});

test("a run too long for 30,000 characters goes as seed and score, and whole as a file", async () => {
  const run = runOf(16_000);
  const { text, wholeRun } = await shareOf(run, 7, new URL("https://example.org/"));
  expect(text.length).toBeLessThan(2000);
  expect(await unpackRun(text)).toMatchObject({ claimedScore: 7, run: { seed: "s", actions: [] } });
  expect((await unpackRun(wholeRun)).run).toEqual(run);
});
