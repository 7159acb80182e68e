import { expect } from "@playwright/test";
import { common } from "../../../src/platform/text/en.ts";
import { dailyText } from "../../../src/shell/text/daily.ts";
import { text } from "../../../src/shell/text/en.ts";
import { open, openWith, storedSave } from "../arcade.ts";
import { botDay, signedCode } from "../dailies.ts";
import { lookAtCard } from "./every-game.ts";
import type { Leg, Visitor } from "./visitor.ts";

/** The tour's own date. */
const DAY = "2027-03-14";

async function openBriefing({ page }: Visitor, place: number) {
  await page.locator(".daily-games button").nth(place).click();
  await expect(page.locator(".targets")).toHaveAttribute("aria-busy", "false", { timeout: 30_000 });
}

async function playing(visitor: Visitor) {
  const { page, press, look } = visitor;
  const [blitz, , drop] = botDay(DAY, "me", "hard");
  await openWith(page, "", [storedSave(blitz.run), storedSave(drop.run)]);
  for (const place of [0, 2]) {
    await openBriefing(visitor, place);
    await press(text.buttons.continue());
    await lookAtCard(visitor, "daily over");
    await press(text.buttons.home());
  }
  await openBriefing(visitor, 1);
  await look("daily briefing");
  await press(text.buttons.play());
  await look("daily in play");
  await open(page);
  await look("home with medals");
  await press(dailyText.summary.open());
  await press(dailyText.summary.copy());
  await look("day's summary", text.sharing.copied.file());
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Refused", "NotAllowedError"));
    document.execCommand = () => false;
  });
  await press(dailyText.summary.copy());
  await look("copying by hand", text.sharing.copyByHand());
  await press(common.close());
}

async function friends({ page, press, look, submit }: Visitor) {
  await press(dailyText.calendarAndFriends());
  await look("calendar", dailyText.friends.none());
  await press(dailyText.friends.paste());
  await look("pasting a chat", dailyText.friends.pasteAdvice());
  const codes = await Promise.all(["Ася", ""].map((name, at) => signedCode(name, botDay(DAY, `bot${at}`))));
  await submit([...codes, codes[0], codes[0].slice(0, -9)].join("\n"));
  await look("what a chat held", dailyText.report.skipped());
  await press(dailyText.report.done());
  await page.locator(".standings").scrollIntoViewIfNeeded();
  await look("friends' day");
  await page.locator(".standings li:not(.own) button").last().click();
  await look("asking before a deal is seen", dailyText.spoiler.title());
  await press(dailyText.spoiler.notYet());
  await page.getByRole("radio").last().check();
  await look("friends' week");
  await press(dailyText.friends.remove());
  await look("removing a friend");
}

export const dailyLeg: Leg = async (visitor) => {
  await playing(visitor);
  await friends(visitor);
};
