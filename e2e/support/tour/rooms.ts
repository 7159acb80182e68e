import { newCode, visit } from "../../../scripts/rooms/guest.ts";
import { matchText } from "../../../src/shell/text/match.ts";
import { roomText } from "../../../src/shell/text/room.ts";
import { countedDown, untilOver } from "../matches.ts";
import { startPopcade } from "../rooms.ts";
import type { Leg, Visitor } from "./visitor.ts";

async function door({ page, press, look }: Visitor, site: string) {
  await page.goto(`${site}#/room`);
  await look("asking for a room's code", roomText.code.hint());
  await press(roomText.code.submit());
  await look("malformed code");
  await page.goto(`${site}#/room/${newCode()}`);
  await look("unknown room", roomText.troubles.unknown());
}

async function room({ page, pass, press, look }: Visitor, site: string) {
  await page.goto(`${site}#/blitz/together`);
  await look("play together, with a relay", roomText.online());
  const dialled = page.waitForEvent("websocket");
  await press(roomText.online());
  const { pathname, searchParams } = new URL((await dialled).url());
  await look("empty room", roomText.match.needsPlayers());

  const friend = await visit(site, pathname.split("/").at(-1), { ticket: { edition: searchParams.get("edition") } });
  friend.say({ type: "name", name: "Ася" });
  friend.say({ type: "ready", isReady: true });
  await press(roomText.people.add.medium());
  await look("room with a friend and a bot", "Ася");
  await press(matchText.start());
  await page.locator(".match").waitFor();
  await countedDown(page);
  await look("match in a room");
  await press(roomText.match.showRoom());
  await look("room during a match", roomText.match.return());
  await press(roomText.match.return());
  friend.say({ type: "leave" });
  await untilOver(page, async () => {
    if ((await page.locator(".match > .seat[data-verdict]").count()) === 0) await page.keyboard.press("Space");
    await pass(500);
  });
  await look("result in a room", matchText.rematch());
  await page.keyboard.press("Escape");
  await look("room after a match", roomText.people.name());
  await press(roomText.leave());
  await page.getByText(roomText.online(), { exact: true }).first().waitFor();
}

export const roomsLeg: Leg = async (visitor) => {
  const relay = await startPopcade();
  try {
    for (const part of [door, room]) await part(visitor, relay.url);
  } finally {
    await visitor.page.goto("about:blank");
    await relay.stop();
  }
};
