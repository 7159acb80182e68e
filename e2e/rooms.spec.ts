import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { expect } from "@playwright/test";
import { renderUnicodeCompact } from "uqr";
import { newCode, visit } from "../scripts/rooms/guest.ts";
import { ARCADE_URL, button, expectAccessible, expectState } from "./support/arcade.ts";
import { countedDown, seat } from "./support/matches.ts";
import { members, openRoom, startDurableObject, startPopcade, startSlowProxy, test } from "./support/rooms.ts";

const inEach = (pages, act) => Promise.all(pages.map(act));
const isOver = async (page) => (await page.locator("[data-state]").getAttribute("data-state")) === "over";
const alert = (page) => page.getByRole("alert");

/** Shots straight up soon fill a board. They stop at the round's end, so that none presses a button on the card. */
async function shootUntilOver(page) {
  while (!(await isOver(page))) {
    if ((await page.locator(".match > .seat[data-verdict]").count()) === 0) await page.keyboard.press("Space");
    await page.waitForTimeout(120);
  }
}

async function start([opener, ...others]) {
  await expect(members(opener)).toHaveCount(others.length + 1);
  await button(opener, "Start").click();
  await inEach([opener, ...others], (page) => expectState(page, "playing").then(() => countedDown(page)));
}

/** Every page must hold the same match, and show what the command line makes of it. */
async function expectOneResult(pages) {
  const codes = [];
  for (const page of pages) {
    await expectState(page, "over");
    await button(page, "Copy link").click();
    await expect(page.getByText("Link copied.")).toBeVisible();
    codes.push((await page.evaluate(() => navigator.clipboard.readText())).split("?run=")[1]);
  }
  expect(new Set(codes).size).toBe(1);
  const verified = JSON.parse(spawnSync(process.execPath, ["dist/cli.js", "verify", codes[0], "--json"]).stdout);
  for (const page of pages) {
    expect(await page.locator(".match-result").getAttribute("data-winner")).toBe(verified.winner?.toString() ?? null);
    await expect(page.getByText("forfeits")).toHaveCount(0);
    for (const [index, { score }] of verified.seats.entries()) {
      await expect(seat(page, index).locator("[data-stat=score]")).toHaveAttribute("data-value", String(score));
    }
  }
  return verified;
}

/** Whether a picture that was still has changed by the end of the first frame after a key. */
async function answersInNextFrame(page, key) {
  const watch = await page.evaluateHandle(async () => {
    const picture = () => document.querySelector(".match > .seat .field > canvas").toDataURL();
    const afterFrame = () => new Promise((resolve) => requestAnimationFrame(() => resolve(picture())));
    let still = picture();
    for (let same = 0; same < 10; ) [same, still] = (await afterFrame()) === still ? [same + 1, still] : [0, picture()];
    const pressed = new Promise((resolve) => addEventListener("keydown", resolve, { once: true }));
    return { answer: pressed.then(afterFrame).then((next) => next !== still) };
  });
  await page.keyboard.press(key);
  return watch.evaluate(({ answer }) => answer);
}

for (const [name, startRelay] of Object.entries({ popcade: startPopcade, "a Durable Object": startDurableObject })) {
  test(`through ${name}, two play versus across a reload, and then four race`, async ({ running, newPlayer }) => {
    const relay = await running(startRelay());
    const proxy = await running(startSlowProxy(relay.url));
    const ann = await newPlayer(`${relay.url}#/blitz`);
    const link = await openRoom(ann);
    const bob = await newPlayer(link.replace(relay.url, proxy.url));
    await bob.getByLabel("Your name").fill("<i>Bob");
    await bob.keyboard.press("Enter");
    await expect(members(ann).last()).toContainText("<i>Bob");
    await start([ann, bob]);
    await ann.keyboard.press("p");
    await expect(ann.getByText("A match in a room cannot be paused.").first()).toBeVisible();

    // The opener shoots, and so loses; the other sits it out on a slow line.
    const shooting = shootUntilOver(ann);
    await bob.reload();
    await expectState(bob, "playing");
    if (name === "popcade") proxy.cut();
    else await relay.restart();
    const cat = await newPlayer(link);
    await expect(cat.getByText("You can watch it")).toBeVisible();
    await shooting;
    const versus = await expectOneResult([ann, bob, cat]);
    expect(versus).toMatchObject({ winner: 1, seats: [{ name: "Player 1" }, { name: "<i>Bob" }] });

    await button(ann, "Back").click();
    await expect(members(ann).nth(1)).toContainText("1 win");
    await expect(button(ann, "Start")).toBeDisabled();
    await ann.getByRole("combobox").selectOption("Bubble Blitz: Race");
    await expect(bob.getByText("Next: Bubble Blitz, Race")).toBeVisible();
    await button(bob, "Rematch").click();
    const dan = await newPlayer(`${relay.url}#/room`);
    await dan.getByLabel("Room code").fill((await ann.locator("p.room-code").textContent()).toLowerCase());
    await button(dan, "Join").click();
    const all = [ann, bob, cat, dan];
    await start(all);
    expect(await answersInNextFrame(bob, "Space")).toBe(true);
    await inEach(all, async (page, index) => {
      await page.keyboard.press("ArrowLeft", { delay: 150 * index });
      await shootUntilOver(page);
    });
    expect((await expectOneResult(all)).seats).toHaveLength(4);
  });
}

test("a room connects only when asked, and says what has gone wrong", async ({ running, newPlayer }) => {
  const relay = await running(startPopcade());
  const ann = await newPlayer("about:blank");
  const sockets = [];
  ann.on("websocket", (socket) => sockets.push(socket.url()));
  await ann.goto(`${relay.url}#/drop/together`);
  await expect(button(ann, "Online")).toBeVisible();
  expect(sockets).toEqual([]);
  await button(ann, "Online").dblclick();
  expect(await ann.evaluate(() => String(getSelection()))).toBe("");
  await button(ann, "Easy: add a bot").click();
  await expectAccessible(ann);
  const link = ann.url();

  const bob = await newPlayer(`${relay.url}#/room/${newCode()}`);
  await expect(alert(bob)).toContainText("There is no room with this code.");
  await expect(bob.getByLabel("Room code")).toBeFocused();
  await expectAccessible(bob);
  const otherVersion = newCode();
  await visit(relay.url, otherVersion, { ticket: { game: "drop", kind: "race" } });
  await bob.goto(`${relay.url}#/room/${otherVersion}`);
  await expect(alert(bob)).toContainText("different versions");
  await bob.goto(link);
  await button(ann, "Remove Player 3").click();
  await expect(ann.locator(".members ul")).toBeFocused();
  await expect(alert(bob)).toContainText("You were removed");

  await button(ann, "Start").click();
  await expectState(ann, "playing");
  await relay.stop();
  await expect(ann.getByText("Reconnecting")).toBeVisible();
  await bob.evaluate((code) => location.assign(`#/room/${code}`), otherVersion);
  await expect(alert(bob)).toContainText("The server cannot be reached.");
  await relay.restart();
  await expect(alert(ann)).toContainText("any match in it has ended");
  await button(ann, "Open the room again").click();
  await expect(ann.locator(".room-link")).toHaveText(link);

  const edition = new URL(sockets[0]).searchParams.get("edition");
  for (let count = 1; count < 16; count++) await visit(relay.url, link.slice(-8), { ticket: { edition } });
  await bob.goto(link);
  await expect(alert(bob)).toContainText("This room is full.");
});

test("two tabs of one browser are two players, each with a name of its own", async ({ running, newPlayer }) => {
  const relay = await running(startPopcade());
  const ann = await newPlayer(`${relay.url}#/drop`);
  const bob = await ann.context().newPage();
  await bob.goto(await openRoom(ann));
  await expect(members(ann)).toHaveCount(2);
  for (const [name, page] of Object.entries({ Ann: ann, Bob: bob })) {
    await page.getByLabel("Your name").fill(name);
    await page.getByLabel("Your name").blur();
  }
  await expect(members(ann).locator("b")).toHaveText(["Ann (you)", "Bob"]);
  await ann.reload();
  await expect(members(ann).locator("b")).toHaveText(["Ann (you)", "Bob"]);
  await expect(ann.getByLabel("Your name")).toHaveValue("Ann");
});

test("with nobody left to play, Rematch leads to the room", async ({ running, newPlayer }) => {
  const relay = await running(startPopcade());
  const ann = await newPlayer(`${relay.url}#/blitz`);
  const bob = await newPlayer(await openRoom(ann));
  await start([ann, bob]);
  await bob.goto(`${relay.url}#/`);
  await expect(ann.getByText("Player 2 left the match.")).toBeVisible();
  await button(ann, "Rematch").click();
  await expect(members(ann)).toContainText(["1 win"]);
});

test("on every interface it prints a QR code, and a room's link has the address in it", async ({
  running,
  newPlayer,
}) => {
  const isOnNetwork = Object.values(networkInterfaces())
    .flat()
    .some(({ internal, family }) => !internal && family === "IPv4");
  test.skip(!isOnNetwork, "This machine has no network address.");
  const server = spawn(process.execPath, ["dist/cli.js", "--host", "0.0.0.0", "--port", "0"]);
  await running({ stop: () => server.kill() });
  let printed = "";
  server.stdout.setEncoding("utf8").on("data", (text) => {
    printed += text;
  });
  await expect.poll(() => printed).toContain("Ctrl-C");
  const [, address, port] = /scan this for (http:\/\/(?!127)[\d.]+:(\d+)\/)/.exec(printed);
  expect(printed).toContain(renderUnicodeCompact(address, { border: 2 }));
  const link = await openRoom(await newPlayer(`http://127.0.0.1:${port}/#/blitz`));
  expect(link.slice(0, -8)).toBe(`${address}#/room/`);
});

test("without a relay there is no way in, and no connection is allowed", async ({ newPlayer }) => {
  const page = await newPlayer(`${ARCADE_URL}#/blitz/together`);
  await expect(button(page, "On this device")).toBeVisible();
  await expect(button(page, "Online")).toHaveCount(0);
  await page.goto(`${ARCADE_URL}#/room/${newCode()}`);
  await expect(alert(page)).toContainText("has no rooms");
  const head = (folder) => readFileSync(`dist/${folder}/index.html`, "utf8").split("<title>")[0];
  expect(head("site")).not.toMatch(/connect-src/);
  expect(head("live/site").match(/connect-src[^;"]*/g)).toEqual(["connect-src 'self'"]);
});
