import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { act, startPlay } from "../../../core/play.ts";
import { unplayed } from "../../../core/run.ts";
import { packRun, packSigned } from "../../../core/share-code.ts";
import { verifyRun } from "../../../core/verify.ts";
import { memoryStorage } from "../../../platform/storage/memory-storage.ts";
import { openArchive } from "../../data/archive.ts";
import { exportBackup, importBackup } from "../../data/backup.ts";
import { dailySetup } from "../../data/daily/challenge.ts";
import { friendKey } from "../../data/daily/friends.ts";
import { standingsOf } from "../../data/daily/standings.ts";
import { readChat } from "./chat.ts";
import { dayMessages } from "./day-links.ts";

const DAY = "2027-01-05";

/** A toy game: each action under 1,000 scores itself. */
function toy(id) {
  const rules = {
    game: id,
    mode: "sprint",
    version: 1,
    options: v.object({ mode: v.literal("sprint"), twist: v.number() }),
    start: () => ({ score: 0 }),
    act: (state, action) => action < 1000 && Boolean(Object.assign(state, { score: state.score + action })),
    isOver: () => false,
    status: ({ score }) => ({ score }),
  };
  const twists = [0, 1, 2, 3, 4, 5, 6].map((twist) => ({ options: { mode: "sprint", twist } }));
  return { id, modes: [{ rules }], sprint: { options: { mode: "sprint" }, twists } };
}
const games = [toy("one"), toy("two")];

function runOf(id, actions, changes = {}, game = games[0]) {
  const play = startPlay(game.modes[0].rules, { id, kind: "daily", ...dailySetup(game, DAY) });
  for (const action of actions) act(play, action);
  return { ...play.run, ...changes };
}
const link = async (name, ...runs) => `https://example.org/#/daily?run=${await packSigned({ name, runs })}`;

async function table() {
  const storage = memoryStorage();
  const archive = openArchive(games, () => storage, expect.unreachable);
  await archive.catchUp();
  const runs = () => archive.store.read(archive.friendShelf, DAY) ?? [];
  return {
    archive,
    runs,
    read: (...lines) => readChat({ games, archive, today: DAY }, lines.join("\r\n")),
    rows: () => runs().map(({ name, game, score }) => `${name} ${game} ${score}`),
  };
}

test("scores come from the moves, and a repeat counts once however it was quoted", async () => {
  const { read, rows } = await table();
  const ann = await link("Ann", runOf("a1", [5, 6]), runOf("a2", [7], {}, games[1]));
  const report = await read("Ann: 9,999!", ann, ...ann.match(/.{1,40}/g).map((part) => `> ${part}`), "nice");
  expect(report).toEqual({ added: 2, known: 1, skipped: [], day: DAY });
  expect(await read(ann)).toMatchObject({ added: 0, known: 2 });
  expect(rows()).toEqual(["Ann one 11", "Ann two 7"]);
});

test("whatever is not a first try at a daily is skipped, with its line and reason", async () => {
  const { read, rows } = await table();
  const good = await link("Bo", runOf("b1", [1]));
  const bad = {
    codeCutOff: good.slice(0, good.indexOf("pop1") + 6),
    codeDamaged: good.slice(0, -20) + (good.at(-20) === "A" ? "B" : "A") + good.slice(-19),
    unchecked: await packRun(unplayed(runOf("c", [])), 900),
    secondTry: await link("BO", runOf("b2", [900])),
    practice: await link("Cy", runOf("d", [9], { help: ["practice"] })),
    notADaily: await link("Cy", runOf("e", [9], { options: { mode: "sprint", twist: 6 } })),
    notYet: await link("Cy", runOf("f", [9], { seed: "daily-2027-01-12" })),
    illegalMove: await link("Cy", runOf("g", [9], { actions: [5000] })),
    unknownGame: await link("Cy", runOf("h", [9], { game: "other" })),
  };
  const { skipped } = await read(good, ...Object.values(bad).map((line) => `${line} !`));
  expect(skipped.map(({ line, error }) => [line, error.id])).toEqual(Object.keys(bad).map((id, at) => [at + 2, id]));
  const others = [{ kind: "ordinary" }, { kind: "challenge" }, { seed: "daily-2027-02-30" }];
  await read(...(await Promise.all(others.map((change, at) => link("Di", runOf(`i${at}`, [9], change))))));
  expect(rows()).toEqual(["Bo one 1"]);
});

test("runs without a name keep to their link, and gain a name when one comes", async () => {
  const { read, runs, rows } = await table();
  const [first, second] = [runOf("a1", [1]), runOf("a2", [2], {}, games[1])];
  await read(await packRun(second), await link("", first, second), await packRun(runOf("b", [3])));
  expect(runs().map(friendKey)).toEqual(["link a2", "link a2", "link b"]);
  await read(await link(" Ann\n\u202eLee ", first, second));
  expect(rows()).toEqual(["Ann Lee two 2", "Ann Lee one 1", " one 3"]);
});

test("a friend stays one player under a name that reads alike, or a new one beside a known run", async () => {
  const { read, rows } = await table();
  const first = runOf("a1", [1]);
  await read(await link("Ann", first), await link("Annie", first, runOf("a2", [2], {}, games[1])));
  await read(await link("A\u2060nn", runOf("a3", [9])), await link("\u3164", runOf("b", [3])));
  expect(rows()).toEqual(["Ann one 1", "Ann two 2", " one 3"]);
});

test("a backup adds its friends to those that are here", async () => {
  const [phone, laptop] = [await table(), await table()];
  await phone.read(await link("Ann", runOf("a", [1])), await link("Bo", runOf("b", [2])));
  await laptop.read(await link("Bo", runOf("b", [2])), await link("Cy", runOf("c", [3])));
  await importBackup(laptop.archive, await exportBackup(phone.archive));
  expect(laptop.rows()).toEqual(["Bo one 2", "Cy one 3", "Ann one 1"]);
});

test("a run earns a point and one for each that it beats, and help ranks below none", () => {
  const entry = (player, game, score, help = []) => ({ player, day: DAY, game, score, help });
  const entries = [entry("a", "one", 5), entry("b", "one", 5), entry("c", "one", 9, ["slow"]), entry("d", "one", 1)];
  const standings = standingsOf([...entries, entry("d", "two", 1), { ...entry("a", "one", 0), day: "2027-01-06" }]);
  expect(standings.map(({ player, place, points }) => `${place} ${player} ${points}`)).toEqual([
    "1 a 4",
    "2 b 3",
    "2 d 3",
    "4 c 1",
  ]);
});

test("a day is one message where that fits a chat, and otherwise a checked link for each run", async () => {
  const address = new URL("https://example.org/");
  const noise = (count, factor) => Array.from({ length: count }, (_, at) => (at * at * at * factor + at * 7) % 997);
  const send = (count) =>
    dayMessages(
      { name: "Ann", runs: games.map((game, at) => runOf(`r${at}`, noise(count, at + 3), {}, game)) },
      (id = "all") => [id.repeat(700), id],
      address,
    );
  expect((await send(5)).map(({ text }) => text.split("?")[0])).toEqual(["all\nhttps://example.org/#/daily"]);
  const split = await send(600);
  expect(split.map(({ game, text }) => [game, text.length <= 2000])).toEqual([
    ["one", true],
    ["two", true],
  ]);
  const { read } = await table();
  expect(await read(...split.map(({ text }) => text))).toMatchObject({ added: 2, skipped: [] });
});

test("the first format of a signed link, and of the daily's shelves, still opens", async () => {
  const fixture = (name) => readFileSync(new URL(`../../data/fixtures/${name}`, import.meta.url), "utf8");
  const { archive, rows } = await table();
  const { signed } = await verifyRun(archive.ruleBooks, fixture("signed-link-1.txt"));
  expect([signed.name, ...signed.runs.map(({ score }) => score)]).toEqual(["Zoë", 11, 7]);
  expect((await importBackup(archive, fixture("daily-shelves-1.json"))).unreadable).toBe(0);
  expect(rows()).toEqual(["Zoë one 11", "Zoë two 7"]);
  expect(archive.tries.isOpen("two", DAY)).toBe(false);
});
