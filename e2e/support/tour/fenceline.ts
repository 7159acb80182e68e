import { text } from "../../../src/games/fenceline/text/en.ts";
import { text as shell } from "../../../src/shell/text/en.ts";
import { expectState, open, openWith, storedSave } from "../arcade.ts";
import { expeditionRun } from "../fenceline.ts";
import { lookAtCard } from "./every-game.ts";
import type { Leg } from "./visitor.ts";

const { expedition } = text;

export const expeditionLeg: Leg = async (visitor) => {
  const { page, pass, press, look } = visitor;
  await openWith(page, "fenceline", [storedSave(await expeditionRun("warren"))]);
  await press(shell.buttons.continue());
  await lookAtCard(visitor, "map won");
  await press(expedition.nextMap());
  await expectState(page, "playing");
  await look("a boss's signboard");
  await pass(4000);
  await look("a boss's signal");
  await open(page, "fenceline/expedition");
  await look("expedition", expedition.chapters.valley.name());
  await press(expedition.album());
  await look("album", expedition.maps.warren.picture());
};
