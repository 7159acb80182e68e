import { readFileSync } from "node:fs";
import { unpackRun } from "../../../src/core/share-code.ts";
import { common } from "../../../src/platform/text/en.ts";
import { dailyText } from "../../../src/shell/text/daily.ts";
import { text } from "../../../src/shell/text/en.ts";
import { expectState, open, openWith, storedSave } from "../arcade.ts";
import { byKeys, playRound } from "../playing.ts";
import type { Leg, Visitor } from "./visitor.ts";

const GOLDEN_RUNS = JSON.parse(readFileSync("src/games/fixtures/golden-runs.json", "utf8"));
const WATCHED_MS = 12_000;
const CARD_MS = 3000;

const { buttons } = text;

/** A bot's whole game. */
export const goldenCode = (route: string): string => GOLDEN_RUNS.find(({ game }) => game === route).code;

export async function lookAtCard({ page, pass, look }: Visitor, screen: string) {
  await page.locator(".play").waitFor();
  await page.getByRole("timer").waitFor({ state: "detached" });
  await pass(CARD_MS);
  await expectState(page, "over");
  await look(screen);
}

async function menu({ page, press, look }: Visitor, route: string) {
  await open(page, `${route}/records`);
  await look("no records", text.records.none());
  await open(page, `${route}?seed=1`);
  await look("menu", text.menu.seed({ seed: "1" }));
  for (const choice of (await page.getByRole("group").first().getByRole("radio").all()).reverse()) {
    await choice.check();
    await look("menu with other options");
  }
  await press(buttons.help());
  await look("help", text.howToPlay.title());
  await press(common.close());
  await press(buttons.settings());
  await page.locator(".key-settings button").first().click();
  await look("settings", text.keys.listening());
  await press(common.close());
}

async function play({ page, pass, press, look }: Visitor, route: string) {
  await press(buttons.play());
  await expectState(page, "playing");
  await look("first moment of play");
  for (let round = 0; round < 3; round++) await playRound(route, byKeys(page), pass);
  await look("play");
  await press(buttons.pause());
  await look("pause", text.play.paused());
  await press(buttons.menu());
  await press(buttons.play());
  await look("replacing a run", text.replace.title());
  await page.keyboard.press("Escape");
  await press(buttons.home());
  await look("home with a run waiting", dailyText.calendarAndFriends());
}

async function challenge({ page, pass, press, look }: Visitor, route: string) {
  await open(page, `${route}?run=${goldenCode(route).slice(0, -9)}`);
  await look("bad link", text.sharedRun.doesNotOpen());
  await open(page, `${route}?run=${goldenCode(route)}`);
  await look("shared run", text.sharedRun.beatThis());
  await press(buttons.watch());
  await page.getByRole("radio", { name: text.replay.times({ speed: 8 }) }).check();
  await pass(WATCHED_MS);
  await look("replay", text.replay.title());
  await press(common.close());
  await press(buttons.play());
  await look("challenge", text.play.tied());
  await press(buttons.pause());
}

async function finish(visitor: Visitor, route: string) {
  const { page, press, look } = visitor;
  const { run } = await unpackRun(goldenCode(route));
  await openWith(page, route, [storedSave({ ...run, id: "finished", kind: "ordinary", help: ["hint", "slow"] })]);
  await press(buttons.continue());
  await lookAtCard(visitor, "game over");
  await press(text.sharing.copyLink());
  await look("link copied", text.sharing.copied.file());
  await press(buttons.menu());
  await press(buttons.records());
  await look("records", text.records.topTen());
  await page.locator(".result-buttons > :last-child").first().click();
  await look("sharing a stored run", text.sharing.shareRun());
  await press(common.close());
}

/** The screens that the shell gives every game. */
export const gameLeg =
  (route: string): Leg =>
  async (visitor) => {
    for (const part of [menu, play, challenge, finish]) await part(visitor, route);
  };
