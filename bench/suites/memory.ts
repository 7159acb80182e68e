import type { Page } from "@playwright/test";
import { button, open, waitForState } from "../arcade.ts";
import { playByBot } from "../bot-play.ts";
import { type Holdings, holdings } from "../heap.ts";
import { withBrowser, withPhone } from "../phone.ts";
import type { Player } from "../player.ts";
import { players, playersFor } from "../players.ts";
import { atMost, printTable, type Row } from "../report.ts";
import type { Suite } from "../suite.ts";

const SAMPLED_MINUTES = [5, 10, 30];
const SAMPLED_SWITCHES = [20, 100, 200];

/**
 * Flat means that no later sample exceeds the first by more than this. Data has room for the results that are stored
 * on the way, but not for two bytes a frame. The counts have room for what one game or card has and another lacks.
 * Code has no limit: the engine goes on compiling what runs often.
 */
const FLAT: Partial<Holdings> = { "Data kB": 150, Sprites: 200, "DOM nodes": 40, Listeners: 3, "Audio nodes": 0 };

interface Sample {
  when: Row;
  held: Holdings;
}

function report(title: string, samples: Sample[]): void {
  const [first, ...later] = samples.map(({ held }) => held);
  const verdicts = Object.entries(FLAT).map(([heading, limit]) => {
    const key = heading as keyof Holdings;
    const growth = Math.round(Math.max(...later.map((held) => held[key])) - first[key]);
    return [heading, `${growth}, ${atMost(growth, limit)}`];
  });
  const growthRow = { [Object.keys(samples[0].when)[0]]: "Growth", ...Object.fromEntries(verdicts) };
  printTable(title, [...samples.map(({ when, held }) => ({ ...when, ...held })), growthRow]);
}

/** Samples at game overs: each is the same screen, with the game that was just played still behind it. */
async function playLong(page: Page, route: string, player: Player): Promise<Sample[]> {
  const playUntil = await playByBot(page, route, player);
  const samples: Sample[] = [];
  for (const minutes of SAMPLED_MINUTES) samples.push({ when: await playUntil(minutes), held: await holdings(page) });
  return samples;
}

/** Each switch opens the next game's menu, starts or continues a run there, presses a key and goes home. */
async function switchGames(page: Page): Promise<Sample[]> {
  const routes = [...players.keys()];
  const samples: Sample[] = [];
  await open(page);
  for (let switches = 1; switches <= Math.max(...SAMPLED_SWITCHES); switches++) {
    await open(page, routes[switches % routes.length]);
    await waitForState(page, "menu");
    await button(page, (await button(page, "Continue").isVisible()) ? "Continue" : "Play").tap();
    await waitForState(page, "playing");
    await page.keyboard.press("ArrowLeft");
    await open(page);
    if (SAMPLED_SWITCHES.includes(switches)) samples.push({ when: { Switches: switches }, held: await holdings(page) });
  }
  return samples;
}

export const suite: Suite = {
  about: "whether data, nodes and listeners stay flat over 30 minutes of bot play and 200 switches between games",
  run: (inputs) =>
    withBrowser(async (browser) => {
      if (!inputs.game) report("Held at home, after switching between games", await withPhone(browser, switchGames));
      for (const [route, player] of playersFor(inputs)) {
        const samples = await withPhone(browser, (page) => playLong(page, route, player));
        report(`Held in ${route} at a game over; its bot plays by real input, and every frame is drawn`, samples);
      }
    }),
};
