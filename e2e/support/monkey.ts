import { randomBelow, randomFraction, randomItem, randomStream } from "../../src/core/random.ts";
import { expect, manualFrames, open, storage, touchscreen } from "./arcade.ts";
import { ROUTES } from "./playing.ts";

const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1440, 900],
];
const PATHS = ["", "nowhere", "blitz/puzzles", "blitz/editor", "drop?run=pop1.5", "drop/records?seed=%"];
const PLAY_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Space"];
const OTHER_KEYS = ["Enter", "Escape", "Tab", "p", "m", "h", "u", "r", "n", "1", "Control+z"];
const CHECK_EVERY = 25;

/** Runs in the page: the centre of each control that a finger could reach now. */
function reachableControls() {
  return [...document.querySelectorAll("a[href], :is(button, input):enabled")].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const centre = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...centre)) ? [centre] : [];
  });
}

/** Runs in the page: whether the dialog or page on top has a button or link, even one that is scrolled away. */
function hasWayOn() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...top.querySelectorAll("a[href], button:enabled")].some((control) => control.checkVisibility());
}

/** Throws seeded random input at the page, and fails on a dead end or a lost record. Returns what it came across. */
export async function setMonkeyLoose(page, seed, inputCount) {
  const random = randomStream(seed, "monkey");
  const pick = (items) => randomItem(random, items);
  const pass = await manualFrames(page, 10);
  const touch = await touchscreen(page);
  const anywhere = () => Object.values(page.viewportSize()).map((extent) => randomFraction(random) * extent);
  page.on("filechooser", () => {});
  // A full-screen window cannot be resized.
  await page.addInitScript(() => {
    Element.prototype.requestFullscreen = async () => {};
  });
  await open(page);

  async function holdKey() {
    const key = pick(PLAY_KEYS);
    await page.keyboard.down(key);
    await pass(randomBelow(random, 400));
    await page.keyboard.up(key);
  }

  async function drag() {
    const [from, to] = [anywhere(), anywhere()];
    // Outside play, a sideways swipe is the browser's own Back gesture, which can leave the arcade.
    const isPlaying = (await page.locator("[data-state=playing]").count()) > 0;
    await touch.down(...from);
    await touch.move(isPlaying ? to[0] : from[0], to[1]);
    await pass(randomBelow(random, 300));
    await (randomBelow(random, 8) === 0 ? touch.cancel() : touch.up());
  }

  async function pressControl() {
    const centres = await page.evaluate(reachableControls);
    if (centres.length > 0) await page.mouse.click(...pick(centres));
  }

  async function resize() {
    const [width, height] = pick(SIZES);
    await page.setViewportSize({ width, height });
  }

  async function startPlaying() {
    await open(page, pick(ROUTES));
    await page.locator(".menu .primary, .card .primary, .play").first().press("Enter");
  }

  const weighted = [
    [70, () => page.keyboard.press(pick(PLAY_KEYS))],
    [24, holdKey],
    [20, () => page.keyboard.press(pick(OTHER_KEYS))],
    [24, () => page.mouse.click(...anywhere(), { button: pick(["left", "left", "left", "right"]) })],
    [16, drag],
    [22, pressControl],
    [10, () => pass(randomBelow(random, 3000))],
    [3, () => page.mouse.wheel(0, randomBelow(random, 600) - 300)],
    [2, resize],
    [2, () => page.evaluate(() => dispatchEvent(new Event("blur")))],
    [2, () => open(page, pick([...PATHS, ...ROUTES]))],
    [2, startPlaying],
    [1, () => page.reload().then(() => page.locator("h1").waitFor())],
  ].flatMap(([weight, input]) => Array(weight).fill(input));

  const seen = new Set();
  let records = [];
  for (let input = 1; input <= inputCount; input++) {
    await pick(weighted)();
    if (input % CHECK_EVERY > 0) continue;
    expect(await page.evaluate(hasWayOn), `a way on after input ${input}`).toBe(true);
    const keys = Object.keys(await storage(page)).filter((key) => key.startsWith("popcade/result/"));
    const place = await page.evaluate(() => {
      const { game = "home", state = "" } = document.querySelector("main").dataset;
      return `${game} ${state}`;
    });
    expect(
      records.filter((key) => !keys.includes(key)),
      `records lost by input ${input}`,
    ).toEqual([]);
    records = keys;
    seen.add(place.trim());
  }
  return { places: [...seen].sort(), records: records.length };
}
