import { text } from "../../../src/games/blitz/text/en.ts";
import { common } from "../../../src/platform/text/en.ts";
import { text as shell } from "../../../src/shell/text/en.ts";
import { expectState, open } from "../arcade.ts";
import { lookAtCard } from "./every-game.ts";
import type { Leg, Visitor } from "./visitor.ts";

const BAD_SETS = ["0 0 0 0 9 0 0 0", "0 0 0 0 0 0 0 0\n0 0", "0 ".repeat(99), "- - - - - - - -", "# 1"];
const SET = "- - - 2 2 - - -\n\n- - - 3 3 - - -";

async function solveInOneShot(visitor: Visitor, screen: string) {
  await expectState(visitor.page, "playing");
  // A clear that comes before its par is stored without stars.
  await visitor.look(screen, text.puzzle.shotsAndPar({ count: 0, par: 1 }));
  await visitor.page.keyboard.press("Space");
  await lookAtCard(visitor, `${screen} solved`);
}

async function campaign(visitor: Visitor) {
  const { page, press, look } = visitor;
  await open(page, "blitz/puzzles");
  await look("campaign map", text.chapters.gallery.name());
  await page.locator(".tile").first().click();
  await solveInOneShot(visitor, "puzzle");
  await press(text.puzzle.next());
  await press(text.puzzle.hint());
  // The end of the sentence is the same whichever way the hint aims.
  await look("hint", text.hints.up({ count: 2 }).slice(-12));
  await press(shell.buttons.pause());
  await look("puzzle paused", shell.play.paused());
  await open(page, "blitz/records");
  await look("records of a puzzle", shell.records.latest());
}

async function importedSet(visitor: Visitor) {
  const { page, press, look, submit, lookAtErrors } = visitor;
  await open(page, "blitz/puzzles");
  await press(text.names.mine());
  await press(text.map.import());
  await lookAtErrors("bad set", BAD_SETS);
  await submit(SET);
  await look("imported set", text.map.imported({ count: 2 }));
  await press(text.renaming.title());
  await look("renaming a set");
  await press(common.close());
  await press(text.deleting.set());
  await look("deleting a set", text.deleting.title());
  await press(text.deleting.keep());
  await page.locator(".tile").first().click();
  await solveInOneShot(visitor, "imported puzzle");
  await press(common.back());
}

async function editor(visitor: Visitor) {
  const { press, look } = visitor;
  const paint = (row: number, column: number) => press(text.editor.emptyCell({ row, column }));
  await press(text.names.mine());
  await look("no puzzles saved", text.map.noneSaved());
  await press(text.map.newPuzzle());
  await look("empty editor", text.editor.blank());
  for (const column of [4, 5]) await paint(1, column);
  await press(text.editor.solve());
  await look("editor with a par", text.editor.solved({ count: 1 }));
  await press(text.editor.save());
  await look("puzzle saved", text.editor.saved());
  await press(text.editor.share());
  await look("sharing a puzzle", shell.sharing.sendBoard());
  await press(common.close());
  await press(text.editor.test());
  await solveInOneShot(visitor, "test of a puzzle");
  await press(text.puzzle.backToEditor());
  await paint(4, 1);
  await look("editor with a loose bubble", text.editor.loose({ count: 1 }));
  await press(common.back());
  await look("own puzzles", text.map.draft());
}

export const puzzlesLeg: Leg = async (visitor) => {
  for (const part of [campaign, importedSet, editor]) await part(visitor);
};
