import { packMatch } from "../../../src/core/share-code.ts";
import { common } from "../../../src/platform/text/en.ts";
import { text } from "../../../src/shell/text/en.ts";
import { matchText } from "../../../src/shell/text/match.ts";
import { open, openWith } from "../arcade.ts";
import { botMatch, countedDown, nearlyWon, untilOver } from "../matches.ts";
import { storedMatch } from "../page.ts";
import type { Leg, Visitor } from "./visitor.ts";

const { buttons } = text;

async function versus({ page, pass, press, look }: Visitor) {
  await openWith(page, "blitz", [storedMatch(nearlyWon())]);
  await look("menu with a match waiting");
  await press(matchText.together());
  await look("play together", matchText.computer());
  await press(matchText.computer());
  await look("ladder", matchText.about.versus());
  await press(matchText.start());
  await look("replacing a match", text.replace.title());
  await press(text.replace.keep());
  await countedDown(page);
  await pass(1000);
  await look("knockout", matchText.play.knockout());
  await untilOver(page, () => pass(1000));
  await look("match won", matchText.over.youWin());
  await press(matchText.next());
  await countedDown(page);
  await look("versus");
  await press(buttons.pause());
  await look("match paused", text.play.paused());
  await open(page, "blitz/together");
  await press(matchText.last());
  await look("last match", matchText.over.checked());
  await press(common.close());
  await press(matchText.device());
  await page.keyboard.press("Enter");
  await look("taking seats", matchText.seating.ready());
}

async function race({ page, pass, press, look }: Visitor) {
  await open(page, "drop/computer");
  await look("racers", matchText.about.race());
  await open(page, "drop/device");
  await press(matchText.start());
  await countedDown(page);
  await look("race on one device");
  for (const key of ["Space", "Space", "Space"]) await page.keyboard.press(key);
  await pass(2000);
  await look("race under way");
  await press(buttons.pause());
}

async function shared({ page, pass, press, look }: Visitor) {
  await open(page, `blitz?run=${await packMatch(botMatch(["vesper", "carom"]))}`);
  await look("shared match", matchText.over.checked());
  await press(buttons.watch());
  await page.getByRole("radio", { name: text.replay.times({ speed: 8 }) }).check();
  await pass(3000);
  await look("replay of a match");
  await press(common.close());
}

export const matchesLeg: Leg = async (visitor) => {
  for (const part of [versus, race, shared]) await part(visitor);
};
