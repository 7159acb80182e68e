import { act, isOver, startPlay } from "../src/core/play.ts";
import { bestChoices, outlookOf } from "../src/games/drop/rules/lessons/outlook.ts";
import { actionOf, lessonRules } from "../src/games/drop/rules/rules.ts";
import { centreOf, fitCamera } from "../src/games/drop/view/camera.ts";
import {
  button,
  canvas,
  continueRun,
  expect,
  expectAccessible,
  expectState,
  open,
  PHONE,
  stat,
  test,
} from "./support/arcade.ts";

const lesson = (id) => startPlay(lessonRules, { seed: "test", options: { mode: "lesson", lesson: id } });
const tile = (page, title) => page.getByRole("button", { name: new RegExp(`^${title}`) });
const best = (outlook) => bestChoices(outlook)[0];
const largest = ({ choices }) => choices.toSorted((a, b) => b.size - a.size)[0];

async function play(page, id, choose) {
  await expectState(page, "playing");
  const twin = lesson(id);
  const box = await canvas(page).boundingBox();
  const camera = fitCamera(box, twin.state.board, true);
  while (!isOver(twin)) {
    const { move } = choose(outlookOf(twin.state.board));
    const { x, y } = centreOf(camera, ...move);
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(box.x + x, box.y + y);
    act(twin, actionOf(move));
  }
  await expectState(page, "over");
}

test.use(PHONE);

test("a lesson says how far off it was, earns its stars on another try, and opens the next", async ({ page }) => {
  await open(page, "drop");
  await page.getByRole("button", { name: "Lessons" }).click();
  await expect(tile(page, "Crown")).toBeDisabled();
  await expectAccessible(page);
  await tile(page, "Pyramid").click();
  await expect(page.locator("[aria-atomic]")).toContainText("Three stars at 1,090");
  await play(page, "pyramid", largest);
  await expect(page.getByText("52 points short of the best, 1,090.")).toBeVisible();
  await expect(page.getByRole("dialog").getByRole("button", { name: "Undo" })).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Review").click();
  await expect(stat(page, "best")).toHaveAttribute("data-value", "1090");
  await button(page, "Back").click();

  await button(page, "Play again").click();
  await play(page, "pyramid", best);
  await button(page, "Next lesson").click();
  await play(page, "crown", largest);
  await page.reload();
  await expect(tile(page, "Pyramid")).toHaveAccessibleName(/3 of 3 stars/);
  await expect(tile(page, "Crown")).toHaveAccessibleName(/1 of 3 stars/);
  await expect(tile(page, "Burger")).toBeEnabled();
  await expect(tile(page, "Courtyard")).toBeDisabled();
});

test("hints lead to the best score of the last lesson", async ({ page }) => {
  const { run, state } = lesson("castle");
  await continueRun(page, run);
  const spoken = page.locator("[aria-atomic]");
  do {
    await page.keyboard.press("h");
    await expect(spoken).toHaveText(/^Hint/);
    await page.keyboard.press("Space");
    await expect(spoken).not.toHaveText(/^Hint/);
  } while ((await spoken.textContent()).startsWith("Popped"));
  await expect(stat(page, "score")).toHaveText(state.targets[2].toLocaleString("en"));
});
