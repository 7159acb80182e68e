import { playWith } from "../src/core/bot.ts";
import { startPlay } from "../src/core/play.ts";
import { replay } from "../src/core/replay.ts";
import { createBot } from "../src/games/fenceline/bot/bot.ts";
import { rules } from "../src/games/fenceline/rules/books.ts";
import { LAND, SLOW_LAND } from "../src/games/fenceline/rules/grid.ts";
import { text } from "../src/games/fenceline/text/en.ts";
import { PAD } from "../src/platform/input/controls.ts";
import { endingText } from "../src/platform/text/game-text.ts";
import {
  button,
  canvas,
  continueRun,
  expect,
  expectAccessible,
  expectState,
  finishedRuns,
  gamepad,
  LAPTOP,
  manualFrames,
  openWith,
  PHONE,
  savedRun,
  stat,
  storedSettings,
  test,
  touchscreen,
} from "./support/arcade.ts";

const UPRIGHT = PHONE.viewport;
const SIDEWAYS = { width: 844, height: 390 };
const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const KEYS = { up: "ArrowUp", right: "KeyD", down: "KeyS", left: "ArrowLeft" };

/** Out from the wall that the hero starts on, along it and back. */
const PLOTS = { upright: ["left", "down", "right"], sideways: ["up", "right", "down"] };

const preferring = (fenceline) => storedSettings({ muted: true, preferences: { fenceline } });

/** Starts a game in which time passes only when the returned function is called. */
async function start(page, preferences = {}) {
  const pass = await manualFrames(page);
  await openWith(page, "fenceline?seed=plot", [preferring(preferences)]);
  await button(page, "Play").click();
  await canvas(page).waitFor();
  await expectState(page, "playing");
  await pass(50);
  return pass;
}

async function pausedRun(page) {
  await page.keyboard.press("p");
  await expectState(page, "paused");
  return savedRun(page, "fenceline");
}

async function resume(page) {
  await button(page, "Continue").click();
  await expectState(page, "playing");
  await expect(page.getByRole("timer")).toBeHidden();
}

async function expectClaimed(page, kind) {
  const { state } = replay(rules, await pausedRun(page));
  expect(state.arena.ground.filter((held) => held === kind).length).toBeGreaterThan(20);
  expect([state.lives, state.arena.fence]).toEqual([3, undefined]);
  await expect(stat(page, "score")).toHaveAttribute("data-value", String(state.score));
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Touch moves reach the page with the browser's next real frame, so this waits for each. */
async function finger(page) {
  const screen = await touchscreen(page);
  let place = null;
  return {
    ...screen,
    async slideTo(x, y) {
      if (!place) await screen.down(x, y);
      else {
        const arrival = await page.evaluateHandle(() => ({
          done: new Promise((resolve) => addEventListener("pointermove", () => resolve(true), { once: true })),
        }));
        await screen.move(x, y);
        await arrival.evaluate(({ done }) => done);
      }
      place = [x, y];
    },
    slideBy(right, down) {
      return this.slideTo(place[0] + right, place[1] + down);
    },
  };
}

/** Each gives a function that holds one direction in place of the last. */
const DEVICES = {
  async keys(page) {
    let held = "";
    return async (way) => {
      if (held) await page.keyboard.up(held);
      held = KEYS[way];
      await page.keyboard.down(held);
    };
  },
  async swipes(page) {
    const thumb = await finger(page);
    await thumb.slideTo(...(await middleOf(canvas(page))));
    return (way) => thumb.slideBy(...WAYS[way].map((unit) => 24 * unit));
  },
  async pad(page) {
    const thumb = await finger(page);
    return async (way) => thumb.slideTo(...(await middleOf(button(page, `Move ${way}`))));
  },
};

async function fenceAPlot(hold, pass, [out, along, back], sideMs = 400) {
  for (const [way, milliseconds] of [
    [out, sideMs],
    [along, sideMs],
    [back, sideMs + 100],
  ]) {
    await hold(way);
    await pass(milliseconds);
  }
}

for (const [held, viewport] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test.describe(`a phone held ${held}`, () => {
    test.use({ ...PHONE, viewport });
    for (const [name, connect] of Object.entries(DEVICES)) {
      test(`claims land by ${name}`, async ({ page }) => {
        const pass = await start(page, name === "pad" ? { steering: "pad" } : {});
        await fenceAPlot(await connect(page), pass, PLOTS[held]);
        await expectClaimed(page, LAND);
      });
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one thumb holds Slow while the other draws", async ({ page }) => {
    const pass = await start(page);
    const thumbs = await finger(page);
    await thumbs.down(...(await middleOf(button(page, "Slow pays double"))), 1);
    await thumbs.slideTo(200, 400);
    await fenceAPlot((way) => thumbs.slideBy(...WAYS[way].map((unit) => 24 * unit)), pass, PLOTS.upright, 600);
    await expectClaimed(page, SLOW_LAND);
  });

  test("pausing and rotating in mid-fence move nothing, and the fence can be finished", async ({ page }) => {
    const pass = await start(page);
    await page.keyboard.down("ArrowLeft");
    await pass(400);
    const before = await pausedRun(page);
    await page.keyboard.up("ArrowLeft");
    expect((await canvas(page).boundingBox()).width).toBeGreaterThan(0.95 * UPRIGHT.width);
    await resume(page);

    await page.setViewportSize(SIDEWAYS);
    await expect.poll(() => canvas(page).evaluate(({ width, height }) => width > height)).toBe(true);
    await expectState(page, "paused");
    expect(await savedRun(page, "fenceline")).toEqual(before);
    await resume(page);
    await pass(100);
    const [was, is] = [before, await pausedRun(page)].map((run) => replay(rules, run).state.arena);
    expect(was.fence.cells).toHaveLength(10);
    expect([is.player.cell, is.fence.cells]).toEqual([was.player.cell, was.fence.cells]);

    await resume(page);
    const hold = await DEVICES.keys(page);
    for (const way of ["right", "down"]) {
      await hold(way);
      await pass(500);
    }
    await expectClaimed(page, LAND);
  });
});

test.describe("on a laptop", () => {
  test.use(LAPTOP);

  test("a gamepad draws a slow fence", async ({ page }) => {
    const pass = await start(page);
    const pad = await gamepad(page);
    await pad.down(PAD.confirm);
    await fenceAPlot((way) => pad.down(PAD[way]), pass, PLOTS.sideways, 600);
    await expectClaimed(page, SLOW_LAND);
  });

  test("a game runs to its end, and its replay agrees", async ({ page }) => {
    const pass = await start(page);
    await fenceAPlot(await DEVICES.keys(page), pass, PLOTS.sideways);
    await pass(90_000);
    await expectState(page, "over");
    const { state } = replay(rules, (await finishedRuns(page))[0]);
    await expect(page.getByRole("dialog")).toContainText(endingText(text, rules.status(state).ending));
    await expect(stat(page, "score").first()).toHaveAttribute("data-value", String(state.score));
  });
});

/** A bot's game, stopped as it clears a level. */
function clearing(level) {
  const play = startPlay(rules, { seed: "looks", options: { firstLevel: 1 } });
  const bot = createBot("looks");
  while (play.state.arena.level < level || play.state.phase !== "cleared") {
    expect(rules.isOver(play.state)).toBe(false);
    playWith(play, bot, play.run.ticks + 100);
  }
  return play.run;
}

/** Every colour on the canvas, and every colour that the style sheet's custom properties give it. */
const coloursOf = (page) =>
  canvas(page).evaluate((element) => {
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    const hex = (pixel) =>
      `#${[0, 1, 2].map((part) => ((pixel >> (8 * part)) & 255).toString(16).padStart(2, "0")).join("")}`;
    const properties = [...element.computedStyleMap()].filter(([name]) => name.startsWith("--"));
    return {
      painted: [...new Set(new Uint32Array(data.buffer))].map(hex),
      styled: properties.map(([, value]) => String(value)),
    };
  });

for (const [level, look, next, pinned] of [
  [1, "day", "night"],
  [2, "night", "handheld"],
  [3, "handheld", "day"],
  [1, "night", "night", "night"],
]) {
  test(`after level ${level} ${look} gives way to ${next}, in colours from the CSS`, async ({ page }) => {
    const pass = await manualFrames(page);
    await continueRun(page, clearing(level), [preferring(pinned ? { look: pinned } : {})]);
    await expect(page.locator("html")).toHaveAttribute("data-theme", look);
    await expect(page.getByRole("timer")).toBeHidden();
    await pass(3200);
    await expect(stat(page, "level")).toHaveText(String(level + 1));
    await expect(page.locator("html")).toHaveAttribute("data-theme", next);

    const { painted, styled } = await coloursOf(page);
    expect(styled).toEqual(expect.arrayContaining(painted));
    if (next === "handheld") expect(painted).toHaveLength(4);
    else expect(painted.length).toBeGreaterThan(6);
    if (pinned) return;
    await page.keyboard.press("p");
    await expectState(page, "paused");
    await expectAccessible(page);
  });
}

for (const ratio of [1, 1.5, 2, 3]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ ...PHONE, deviceScaleFactor: ratio });
    test("the screen shows every art pixel as the same sharp square", async ({ page }) => {
      const pass = await start(page);
      await fenceAPlot(await DEVICES.keys(page), pass, PLOTS.upright);
      const screenshot = [...(await page.screenshot())];
      const { scale, wrongPixels } = await canvas(page).evaluate(async (art, png) => {
        const { left, top, width } = art.getBoundingClientRect();
        const scale = Math.round((width * devicePixelRatio) / art.width);
        const size = [art.width * scale, art.height * scale];
        function pixelsOf(paint) {
          const context = new OffscreenCanvas(...size).getContext("2d");
          context.imageSmoothingEnabled = false;
          paint(context);
          return new Uint32Array(context.getImageData(0, 0, ...size).data.buffer);
        }
        const screen = await createImageBitmap(new Blob([Uint8Array.from(png)]));
        const corner = [left, top].map((edge) => -Math.round(edge * devicePixelRatio));
        const seen = pixelsOf((context) => context.drawImage(screen, ...corner));
        const meant = pixelsOf((context) => context.drawImage(art, 0, 0, ...size));
        return { scale, wrongPixels: seen.filter((pixel, index) => pixel !== meant[index]).length };
      }, screenshot);
      expect(scale).toBeGreaterThan(1);
      expect(wrongPixels).toBe(0);
    });
  });
}
