import type { Page } from "@playwright/test";
import { savedRun, stat } from "../e2e/support/page.ts";
import { act, isOver, type Play, tick } from "../src/core/play.ts";
import { type Action, TICKS_PER_SECOND, ticksIn } from "../src/core/rules.ts";
import { button, FIELD, open, waitForState } from "./arcade.ts";
import { createFinger } from "./finger.ts";
import type { BotGame, Player } from "./player.ts";
import { stepFrames } from "./probe.ts";

/** The game-over card comes within this many frames of the end. */
const ENDING_FRAMES = ticksIn(4);
const FRAMES_A_MINUTE = ticksIn(60);

/** The keys that a bot wants held for the coming tick, and the actions that the page makes of them. */
export interface Grip {
  keys: readonly string[];
  actions: readonly Action[];
}

/** A real-time game. The twin runs ahead to the next change of keys, and the page then catches up. */
export function byHeldKeys<State>(page: Page, twin: Play<State>, gripFor: (state: State) => Grip): BotGame {
  let held: readonly string[] = [];
  let grip = gripFor(twin.state);

  async function hold(keys: readonly string[]): Promise<void> {
    await Promise.all([
      ...held.filter((key) => !keys.includes(key)).map((key) => page.keyboard.up(key)),
      ...keys.filter((key) => !held.includes(key)).map((key) => page.keyboard.down(key)),
    ]);
    held = keys;
  }

  async function move(): Promise<number> {
    await hold(grip.keys);
    let frames = 0;
    for (; String(grip.keys) === String(held) && frames < TICKS_PER_SECOND && !isOver(twin); frames++) {
      for (const action of grip.actions) act(twin, action);
      tick(twin);
      grip = gripFor(twin.state);
    }
    await stepFrames(page, frames);
    if (isOver(twin)) await hold([]);
    return frames;
  }

  return { twin, move };
}

/** A turn-based game, at a turn a second. `takeTurn` plays both the page and the twin. */
export const byTurns = (page: Page, twin: Play, takeTurn: () => Promise<void>): BotGame => ({
  twin,
  async move() {
    await takeTurn();
    await stepFrames(page, TICKS_PER_SECOND);
    return TICKS_PER_SECOND;
  },
});

async function checkScore(page: Page, { rules, state, run }: Play): Promise<void> {
  const shown = Number(await stat(page, "score").first().getAttribute("data-value"));
  const { score } = rules.status(state);
  if (shown !== score)
    throw new Error(`In ${run.game}, seed ${run.seed}, the page has ${shown} and its twin ${score}.`);
}

/**
 * Sets a game's bot to play fresh deals, one after another, with every frame drawn but faster than real time.
 * The returned function plays on to the first game over after that many minutes in all.
 */
export async function playByBot(
  page: Page,
  route: string,
  player: Player,
): Promise<(minutes: number) => Promise<{ Minutes: number; Games: number }>> {
  let [frames, games] = [0, 0];

  async function playOneGame(): Promise<void> {
    await button(page, games++ === 0 ? "Play" : "Play again").tap();
    await waitForState(page, "playing");
    const run = await savedRun(page, route);
    if (!run) throw new Error(`The new game of ${route} was not saved.`);
    const { twin, move } = player.beginBot({ page, finger: await createFinger(page, FIELD), run });
    while (!isOver(twin)) frames += await move();
    await stepFrames(page, ENDING_FRAMES);
    await checkScore(page, twin);
  }

  await open(page, route);
  await stepFrames(page, 0);
  return async (minutes) => {
    do await playOneGame();
    while (frames < minutes * FRAMES_A_MINUTE);
    return { Minutes: frames / FRAMES_A_MINUTE, Games: games };
  };
}
