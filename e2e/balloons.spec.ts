import { playWith } from "../src/core/bot.ts";
import { startPlay } from "../src/core/play.ts";
import { replay } from "../src/core/replay.ts";
import { createBot } from "../src/games/balloons/bot/bot.ts";
import { rules } from "../src/games/balloons/rules/rules.ts";
import { COLOURS } from "../src/games/balloons/view/balloon-art.ts";
import { layOut } from "../src/games/balloons/view/layout.ts";
import { PAD } from "../src/platform/input/controls.ts";
import {
  button,
  canvas,
  clearStorage,
  continueRun,
  expect,
  expectAccessible,
  expectState,
  finishedRuns,
  gamepad,
  LAPTOP,
  manualFrames,
  open,
  openWith,
  PHONE,
  savedRun,
  startGame,
  stat,
  storedSettings,
  test,
  touchscreen,
} from "./support/arcade.ts";

/** The state as last saved, replayed in Node. */
const twin = async (page) => replay(rules, await savedRun(page, "balloons")).state;

async function pausedTwin(page) {
  await button(page, "Pause").click();
  await expectState(page, "paused");
  return twin(page);
}

/** Presses Continue, and waits for a countdown to come and go. */
async function carryOn(page) {
  const counting = page.waitForFunction(() => document.querySelector(".countdown") !== null, null, { polling: 20 });
  await button(page, "Continue").click();
  await counting;
  await expect(page.locator(".countdown")).toBeHidden();
}

/** Starts a game whose frames pass only when the returned function is called. */
async function startStill(page, seed = "e2e") {
  const pass = await manualFrames(page);
  await startGame(page, "balloons", seed);
  await pass(50);
  return pass;
}

/** A bot's Hard game, taken to a few ticks before its end. */
function almostOver(id) {
  const play = startPlay(rules, { id, seed: "ending", options: { difficulty: "hard" } });
  playWith(play, createBot("ending"));
  return { run: replay(rules, play.run, play.run.ticks - 1).run, score: play.state.score };
}

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("keys move, shoot and set the speed, which the pause card shares", async ({ page }) => {
    const pass = await startStill(page);
    await page.keyboard.press("ArrowDown");
    await page.keyboard.down("a");
    await page.keyboard.down("Space");
    await pass(500);
    await page.keyboard.down("ArrowRight");
    await pass(100);
    const state = await pausedTwin(page);
    expect(state.shooter).toMatchObject({ gear: 1, x: 240 - 180 + 36 });
    expect(state.bullets).toHaveLength(3);

    await expect(page.getByRole("radio", { name: "2" })).toBeChecked();
    await page.getByRole("radio", { name: "5" }).check();
    await carryOn(page);
    await pass(50);
    expect((await pausedTwin(page)).shooter.gear).toBe(4);
  });

  test("no key stays held after focus is lost", async ({ page }) => {
    const pass = await startStill(page);
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.down("Space");
    await pass(100);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await expectState(page, "paused");
    expect((await twin(page)).shooter).toMatchObject({ x: 192, triggerHeld: true });

    await carryOn(page);
    await pass(500);
    await page.keyboard.press("p");
    expect((await twin(page)).shooter).toMatchObject({ x: 192, triggerHeld: false });
  });

  test("the shooter heads for the mouse, and a click pops the balloon above it", async ({ page }) => {
    const pass = await startStill(page);
    await pass(1000);
    const [balloon] = (await twin(page)).balloons;
    const box = await canvas(page).boundingBox();
    const x = box.x + box.width / 2 + ((balloon.laneX - 240) * box.height) / layOut(box).height;
    await page.mouse.move(x, box.y + box.height / 2);
    await pass(500);
    await page.mouse.down();
    await page.mouse.up();
    await pass(1000);
    await page.keyboard.press("p");
    const state = await twin(page);
    expect(Math.abs(state.shooter.x - balloon.laneX)).toBeLessThanOrEqual(3);
    expect([state.pops, state.bullets.length]).toEqual([1, 0]);
    await expect(stat(page, "score")).toHaveAttribute("data-value", String(state.score));
  });

  test("a gamepad moves, shoots and sets the speed", async ({ page }) => {
    const pass = await startStill(page);
    const pad = await gamepad(page);
    await pad.tap(PAD.rightShoulder);
    await pad.down(PAD.right);
    await pad.down(PAD.confirm);
    await pass(200);
    await pad.tap(PAD.start);
    await expectState(page, "paused");
    expect((await twin(page)).shooter).toMatchObject({ gear: 3, x: 360, triggerHeld: true });
  });

  test("a reload loses at most 2 s, and Continue counts down first", async ({ page }) => {
    const pass = await startStill(page);
    await page.keyboard.down("Space");
    await pass(3950);
    // What a crash, which gives the page no warning, would leave.
    expect((await twin(page)).ticks).toBeGreaterThanOrEqual(240 - 120);

    await page.reload();
    await carryOn(page);
    const resumed = await twin(page);
    expect(resumed.ticks).toBeGreaterThanOrEqual(240 - 120);
    await expect(stat(page, "score")).toHaveAttribute("data-value", String(resumed.score));
    await pass(500);
    expect((await pausedTwin(page)).ticks).toBe(resumed.ticks + 30);
  });

  test("the same keys end in the same state at 30, 60 and 144 frames a second", async ({ context }) => {
    const states = [];
    for (const rate of [30, 60, 144]) {
      const page = await context.newPage();
      await page.setViewportSize({ width: 320, height: 568 });
      const pass = await manualFrames(page, rate);
      await startGame(page, "balloons", "rates");
      // The first frame takes one step, whatever the rate.
      await pass(1000 / rate);
      await page.keyboard.down("Space");
      for (const key of ["a", "d", "d", "a", "a", "d"]) {
        await page.keyboard.down(key);
        await pass(500);
        await page.keyboard.up(key);
        await pass(500);
      }
      states.push(await pausedTwin(page));
      await clearStorage(page);
      await page.close();
    }
    expect(states[0].score).toBeGreaterThan(0);
    expect(states[1]).toEqual(states[0]);
    expect(states[2]).toEqual(states[0]);
  });

  test("a Sprint is chosen on the menu, and ends after 90 s", async ({ page }) => {
    const pass = await manualFrames(page, 10);
    await open(page, "balloons");
    await page.getByRole("radio", { name: "Sprint" }).check();
    await button(page, "Play").click();
    await page.keyboard.down("Space");
    await pass(89_000);
    await expectState(page, "playing");
    await pass(4000);
    await expect(page.getByRole("dialog")).toContainText("Time is up.");
    const [run] = await finishedRuns(page);
    expect([run.options, run.ticks]).toEqual([{ mode: "sprint" }, 5400]);
  });

  test("the menu and help show the tuning, and are accessible", async ({ page }) => {
    await open(page, "balloons");
    await page.getByRole("radio", { name: "Hard" }).check();
    await expect(page.getByText("2 lives, points ×2.5, power-ups last 7 seconds.")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: /help|how to play/i }).click();
    await expect(page.getByRole("row", { name: /^Small/ }).getByRole("cell")).toHaveText([
      "3 / 5 / 6",
      "5 / 8 / 10",
      "8 / 12 / 16",
      // With Double Score. Rounding makes these less than twice the rest.
      "6 / 9 / 12",
      "9 / 14 / 18",
      "15 / 23 / 30",
    ]);
    await expect(page.getByRole("dialog")).toContainText("Shooting is automatic.");
    await expect(page.locator(".balloons-powers").first().locator("li")).toHaveCount(8);
    await expectAccessible(page);
  });
});

test("balloons, bullets and power-ups have 3:1 contrast with all the scenery, in every scheme", async ({ page }) => {
  await open(page, "balloons");
  const scenery = ["sky-top", "sky-middle", "sky-bottom", "haze", "hill-far", "hill-near", "ride"];
  // Each thing shows by its body or by its outline.
  const things = [
    ...COLOURS.map((piece) => [`--piece-${piece}`, `--piece-${piece}-rim`]),
    ...["--fair-cannon", "--power-rapid"].map((body) => [body, "--fair-cannon-rim"]),
    ["--fair-canvas", "--fair-outline"],
  ];
  for (const look of ["light normal", "dark normal", "light high", "dark high"]) {
    const weak = await page.evaluate(
      ([[scheme, contrast], backs, fronts]) => {
        Object.assign(document.documentElement.dataset, { scheme, contrast });
        const lightness = (property) => {
          document.body.style.color = `color(from var(${property}) xyz-d65 x y z)`;
          return Number(getComputedStyle(document.body).color.split(" ")[2]) + 0.05;
        };
        const stands = (front, back) => Math.abs(Math.log(lightness(front) / lightness(back))) >= Math.log(3);
        return backs.flatMap((back) =>
          fronts.filter((parts) => !parts.some((part) => stands(part, back))).map(([body]) => `${body} on ${back}`),
        );
      },
      [look.split(" "), scenery.map((name) => `--fair-${name}`), things],
    );
    expect(weak, look).toEqual([]);
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, timezoneId: "Europe/London" });

  async function startByTouch(page, preferences = {}) {
    const pass = await manualFrames(page);
    // The length of a touch is measured on this clock, so it must not run on while the test is busy.
    await page.addInitScript(() => {
      performance.now = () => window.touchClockMs ?? 0;
    });
    await openWith(page, "balloons?seed=e2e", [storedSettings({ preferences: { balloons: preferences } })]);
    await button(page, "Play").tap();
    await expectState(page, "playing");
    await pass(50);
    async function wait(milliseconds) {
      await page.evaluate((by) => Object.assign(window, { touchClockMs: performance.now() + by }) && 0, milliseconds);
      await pass(milliseconds);
    }
    return { wait, touch: await touchscreen(page) };
  }

  test("with auto-fire, a game is played to its end by holding the sides", async ({ page }) => {
    const { wait, touch } = await startByTouch(page);
    expect((await canvas(page).boundingBox()).width).toBeGreaterThan(0.9 * 390);
    await touch.down(40, 700);
    await wait(250);
    await touch.down(350, 700, 1);
    await wait(600);
    // 36 ticks of 8 to the right, from where the first finger left it.
    await expect.poll(async () => (await twin(page)).shooter).toMatchObject({ x: 120 + 36 * 8, triggerHeld: true });
    await touch.up(1);
    await wait(25_000);
    await expectState(page, "over");

    const { state } = replay(rules, (await finishedRuns(page))[0]);
    expect([state.lives, state.shooter.x]).toEqual([0, 24]);
    expect(state.score).toBeGreaterThan(0);
    await expect(page.locator(".big-score")).toHaveText(`Score ${state.score}`);
    await expect(page.getByText(`best combo ${state.bestCombo}`)).toBeVisible();
  });

  test("without auto-fire, help does not call shooting automatic", async ({ page }) => {
    await startByTouch(page, { autoFire: "off" });
    await page.getByRole("button", { name: "Pause" }).tap();
    await page.getByRole("button", { name: /help|how to play/i }).click();
    await expect(page.getByText(/On a touch screen/)).toContainText("Tap to shoot.");
    await expect(page.getByText(/automatic/)).toHaveCount(0);
  });

  test("without auto-fire, a tap shoots on the spot, and one thumb moves while another shoots", async ({ page }) => {
    const { wait, touch } = await startByTouch(page, { autoFire: "off" });
    await touch.down(40, 700);
    await wait(100);
    await touch.up();
    await wait(700);
    const tapped = await twin(page);
    expect([tapped.shooter.x, tapped.bullets.length]).toEqual([240, 1]);

    await wait(500);
    await touch.down(40, 700);
    await touch.down(350, 700, 1);
    await wait(400);
    await touch.up();
    await touch.up(1);
    await wait(100);
    const { shooter, bullets } = await pausedTwin(page);
    expect([shooter.x, shooter.triggerHeld, bullets.length]).toEqual([240 - 24 * 8, false, 2]);
  });

  test("follow-my-finger brings the shooter under the finger", async ({ page }) => {
    const { wait, touch } = await startByTouch(page, { steering: "follow" });
    const box = await canvas(page).boundingBox();
    await touch.down(box.x + box.width / 4, 700);
    await wait(500);
    await touch.up();
    expect((await pausedTwin(page)).shooter.x).toBe(120);
  });

  test("the loyalty bonus survives the clocks going forward, and is spelled out wherever it counts", async ({
    page,
  }) => {
    // Two dates in London, which are one date in UTC and under 23 hours apart.
    const times = ["2027-03-28T00:10:00+00:00", "2027-03-29T00:05:00+01:00"];
    // Home shows the best at the difficulty that is chosen.
    const onHard = storedSettings({ options: { balloons: { difficulty: "hard" } } });
    for (const [day, time] of times.entries()) {
      await page.clock.setFixedTime(time);
      await continueRun(page, almostOver(`day-${day}`).run, [onHard]);
      await expectState(page, "over");
      await expect(page.getByText("loyalty bonus")).toHaveCount(day);
    }
    const { score } = almostOver("any");
    const [scored, bonus] = [score.toLocaleString("en"), Math.round(score / 50)];
    const sum = `${scored} scored + ${bonus} loyalty bonus`;
    await expect(page.getByText(`${sum}, for playing this game 2 days running`)).toBeVisible();
    await button(page, "Home").click();
    await expect(page.getByText(`Best ${scored} + ${bonus} bonus`)).toBeVisible();
    await open(page, "balloons/records");
    await expect(page.getByText(sum).first()).toBeVisible();
  });
});
