import { unplayed } from "../../../src/core/run.ts";
import { packRun } from "../../../src/core/share-code.ts";
import { text } from "../../../src/shell/text/en.ts";
import { open, openWith, storedSave } from "../arcade.ts";
import { blitzPlay } from "../playing.ts";
import { goldenCode, lookAtCard } from "./every-game.ts";
import type { Leg } from "./visitor.ts";

const backup = (version: number, shelves?: object): string =>
  JSON.stringify({ format: "popcade-backup", version, shelves });

export const shellLeg: Leg = async (visitor) => {
  const { page, press, look, submit, lookAtErrors } = visitor;
  await open(page);
  await look("home");
  await press(text.home.openButton());
  await lookAtErrors("bad code", ["?", goldenCode("blitz").slice(0, -9), goldenCode("blitz").replace("pop1", "pop9")]);
  await submit(await packRun(unplayed(blitzPlay({}, 1).run), 123_456));
  await look("unchecked run", text.sharedRun.unchecked());
  await open(page, `blitz?run=${await packRun(unplayed(blitzPlay({}, 1).run))}`);
  await look("invitation", text.sharedRun.boardForYou());

  await open(page);
  await press(text.buttons.settings());
  await look("settings", text.keys.elsewhere());
  await press(text.backup.import());
  await lookAtErrors("bad backup", ["{}", backup(1).slice(0, -1), backup(99, {}), backup(1)]);
  await submit(backup(1, { result: { broken: [1, 0] } }));
  await look("backup imported", text.backup.nothingNew());
  await press(text.backup.done());

  const daily = blitzPlay({ kind: "daily", seed: "daily-2027-03-14" }).run;
  await openWith(page, "blitz", [storedSave(daily)]);
  await press(text.buttons.continue());
  await lookAtCard(visitor, "released daily over");

  await openWith(page, "", [["popcade/result/damaged", "?"]]);
  await look("damaged storage", text.trouble.unreadable());

  await press(text.buttons.settings());
  await press(text.backup.import());
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await submit(backup(1, { settings: { all: [2, { muted: true }] } }));
  await look("storage full", text.refusal.full());
};
