import { playWith } from "../../src/core/bot.ts";
import { startPlay } from "../../src/core/play.ts";
import { createBot } from "../../src/games/blitz/bot/bot.ts";
import { classicRules } from "../../src/games/blitz/rules/books.ts";
import { PAD } from "../../src/platform/input/controls.ts";
import { expectState } from "./arcade.ts";

const INPUTS = {
  left: { key: "ArrowLeft", pad: PAD.left },
  right: { key: "ArrowRight", pad: PAD.right },
  up: { key: "ArrowUp", pad: PAD.up },
  down: { key: "ArrowDown", pad: PAD.down },
  act: { key: "Space", pad: PAD.confirm },
};

/** For each game, a round of inputs that gets somewhere when repeated, each with how many milliseconds it is held. */
const ROUNDS = {
  blitz: { act: 20, left: 150 },
  balloons: { left: 900, act: 900, right: 900 },
  drop: { act: 20, right: 20, up: 20 },
  fenceline: { down: 300, right: 200, up: 300, left: 100 },
};

export const ROUTES = Object.keys(ROUNDS);

export const byKeys = (page) => ({
  down: (input) => page.keyboard.down(INPUTS[input].key),
  up: (input) => page.keyboard.up(INPUTS[input].key),
});

export const byPad = (pad) => ({
  down: (input) => pad.down(INPUTS[input].pad),
  up: (input) => pad.up(INPUTS[input].pad),
});

/** Plays one round with `hands`. `pass` lets time pass, as `manualFrames` does. */
export async function playRound(route, hands, pass) {
  for (const [input, heldMs] of Object.entries(ROUNDS[route])) {
    await hands.down(input);
    await pass(heldMs);
    await hands.up(input);
  }
}

/** A bot's game of Bubble Blitz, whole or cut short. */
export function blitzPlay(start = {}, shots = undefined) {
  const play = startPlay(classicRules, { id: "bot", seed: "shell", options: { mode: "classic" }, ...start });
  playWith(play, createBot("shell"), shots);
  return play;
}

export const scoreOf = ({ rules, state }) => rules.status(state).score;

/** Ends a game of Bubble Blitz by shooting straight up, and returns the score on the bar. */
export async function loseBlitz(page) {
  // The end is announced at once, while the card waits for the last bubbles to fall.
  const announcer = page.locator("[aria-atomic]");
  await announcer.evaluate((element) => element.replaceChildren());
  while (!/Score [\d,]+\.$/.test(await announcer.textContent())) await page.keyboard.press("Space");
  await expectState(page, "over");
  return Number(await page.locator("[data-stat=score]").getAttribute("data-value"));
}
