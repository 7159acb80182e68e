import { text } from "../../../src/games/balloons/text/en.ts";
import { common } from "../../../src/platform/text/en.ts";
import { text as shell } from "../../../src/shell/text/en.ts";
import { open, openWith, storedSave } from "../arcade.ts";
import { almostWon } from "../carnival.ts";
import { lookAtCard } from "./every-game.ts";
import type { Leg } from "./visitor.ts";

export const carnivalLeg: Leg = async (visitor) => {
  const { page, pass, press, look } = visitor;
  const { carnival } = text;

  async function finish(fairground: string) {
    await openWith(page, "balloons", [storedSave(almostWon(fairground))]);
    await press(shell.buttons.continue());
    await lookAtCard(visitor, `${fairground} won`);
  }

  await open(page, "balloons");
  await page.getByRole("radio", { name: common.sprint() }).check();
  await look("menu with the Sprint");
  await open(page, "balloons/carnival");
  await look("new map", carnival.endless.locked());
  await finish("meadow");
  await press(carnival.next());
  await look("prizes", carnival.pickPrize());
  await pass(500);
  await page.locator(".prizes button").first().click();
  await look("first wave");
  await press(shell.buttons.pause());
  await finish("circus");
  await open(page, "balloons/carnival");
  await look("map with the endless mode", carnival.endless.about());
};
