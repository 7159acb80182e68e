import type { Page } from "@playwright/test";
import { startPlay } from "../../../src/core/play.ts";
import { withTurns } from "../../../src/core/run.ts";
import { packRun } from "../../../src/core/share-code.ts";
import { rules, sprintRules } from "../../../src/games/drop/rules/rules.ts";
import { SPRINTS, TWISTS } from "../../../src/games/drop/rules/sprints.ts";
import { text } from "../../../src/games/drop/text/en.ts";
import { common } from "../../../src/platform/text/en.ts";
import { text as shell } from "../../../src/shell/text/en.ts";
import { open, openWith, storedSave } from "../arcade.ts";
import { lookAtCard } from "./every-game.ts";
import type { Leg, Visitor } from "./visitor.ts";

const BAD_BOARDS = ["121\n12", "1?\n12", "12\n21", "2x2c3s7:1,1,2,2", "2x2c3s2:1,1,2", "99x2c3s2:1"];
/** The gap in it earns a note. */
const BOARD = "1122\n11.2\n1122";
const SPOKEN = ["describe", "column", "next", "right", "pop", "undo", "undo", "redo", "redo"];

async function continueSprint(page: Page, twist: string) {
  const { run } = startPlay(sprintRules, { seed: "tour", options: { mode: "sprint", twist } });
  await openWith(page, "drop", [storedSave(run)]);
  await page.getByRole("button", { name: shell.buttons.continue(), exact: true }).click();
}

/** The first move strands a bubble. */
async function lookAtReview({ page, press, look }: Visitor) {
  const { run } = startPlay(rules, { seed: "tour", options: { id: "3x2c3s2:1,1,0,2,2,1" } });
  await open(page, `drop/review?run=${await packRun(withTurns(run, [30, 0]))}`);
  await look("review of a costly move", text.review.cost({ count: 1001 }));
  await press(text.commands.next());
  await look("a group chosen in a review");
  await press(text.review.next());
  await press(text.review.next());
  await look("the end of a review", text.review.end());
  await press(text.review.nextMark());
  await press(text.review.tryGroup());
  await look("a move tried", text.review.tried());
  await press(text.review.tryGroup());
  await look("a study score", text.review.study());
}

export const dropLeg: Leg = async (visitor) => {
  const { page, pass, press, look, submit, lookAtErrors } = visitor;
  const command = (name: string) =>
    page.getByRole("button", { name: text.commands[name](), exact: true }).first().dispatchEvent("click");

  await open(page, "drop");
  await press(shell.over.more());
  await look("more for the menu");
  await press(text.files.importBoard());
  await lookAtErrors("bad board", BAD_BOARDS);
  await submit(BOARD);
  await look("imported board", text.notes.gapsClosed());
  await press(text.panel.copyBoard());
  await look("board copied", text.files.copied());
  for (const name of SPOKEN) {
    await command(name);
    await pass(500);
    await look(name);
  }
  await press(text.commands.hint());
  await look("hint", text.speech.hint({ colour: "", size: "", points: "" }).split(" ")[0]);
  await command("pop");
  await lookAtCard(visitor, "cleared");
  await look("comparison", text.comparison.perfect());
  await press(common.review());
  await look("review of a perfect game", text.review.bestMove());
  await press(text.review.watch());
  await look("the solver's line", shell.help.solver());
  await lookAtReview(visitor);

  await open(page);
  await open(page, "drop");
  await look("menu with an imported board", text.menu.aboutImported());
  await page.getByRole("radio", { name: text.sizes.custom() }).check();
  await page.getByRole("slider", { name: text.menu.width() }).press("End");
  await page.getByRole("slider", { name: text.menu.height() }).press("End");
  await press(shell.over.more());
  await page.getByText(text.menu.random()).click();
  await press(common.close());
  await look("menu with the largest board");
  await press(shell.buttons.play());
  await press(text.commands.zoomIn());
  await pass(1000);
  await look("zoomed in");

  for (const twist of TWISTS.filter((id) => SPRINTS[1][id].house)) {
    await continueSprint(page, twist);
    await command("next");
    await command("pop");
    await pass(1000);
    await look(`Sprint with the twist ${twist}`);
  }
  await page.keyboard.press("h");
  await look("no help in a Sprint", text.noHelpInSprint());
};

export const lessonsLeg: Leg = async (visitor) => {
  const { page, press, look } = visitor;
  await open(page, "drop/lessons");
  await look("map of lessons", text.chapters.order.name());
  await page.locator(".tile").first().click();
  await look("a chapter's first lesson", text.chapters.joining.about());
  // The pyramid falls short from the bottom up, and is perfect with its middle row first.
  for (const key of ["b", "Space", "b", "Space", "b", "Space"]) await page.keyboard.press(key);
  await lookAtCard(visitor, "a lesson with one star");
  await press(shell.buttons.playAgain());
  for (const key of ["n", "n", "Space", "n", "Space"]) await page.keyboard.press(key);
  await lookAtCard(visitor, "a perfect lesson");
  await press(text.lessons.next());
  await press(shell.buttons.pause());
  await look("a paused lesson", text.lessonTitles.crown());
};
