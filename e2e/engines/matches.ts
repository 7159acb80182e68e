import { chromium, expect } from "@playwright/test";
import { ROOT } from "../../scripts/build/output.ts";
import { chromiumOptions } from "../../scripts/chromium.ts";
import { fromBase64Url } from "../../src/core/bytes.ts";
import { decodeMatch } from "../../src/core/match/match-codec.ts";
import { replayMatch, standingIn } from "../../src/core/match/match-play.ts";
import { scoreOf } from "../../src/core/match/round.ts";
import { versusRules } from "../../src/games/blitz/rules/books.ts";
import { button } from "../support/page.ts";
import { startServing } from "../support/server.ts";
import { type Engine, hold, KEYS } from "./engine.ts";
import { isShown, open, PATIENCE, press, waitFor } from "./page.ts";

const LONGEST_MATCH_MS = 180_000;
const SWEEP = [KEYS.left, KEYS.left, KEYS.right, KEYS.right, KEYS.right, KEYS.right, KEYS.left, KEYS.left];

interface Verdict {
  winner: number | null | undefined;
  scores: number[];
}

const VERDICT = `({
  winner: Number(document.querySelector(".match-result")?.dataset.winner),
  scores: [0, 1].map((seat) => Number(document.querySelector("[data-seat='" + seat + "'] [data-stat=score]").dataset.value)),
})`;

/** Gives what the call before it asked for, since a script cannot be awaited in both protocols. */
const LAST_MATCH = `(indexedDB.open("popcade").onsuccess = ({ target }) => {
  target.result.transaction("pages").objectStore("pages").get("last-match/blitz").onsuccess =
    (read) => (window.lastMatch = read.target.result);
}, window.lastMatch)`;

/** Blind shots pop a few bubbles, and soon fill the board. They stop at a round's end, so that none presses a button on the card. */
async function shootUntilOver(engine: Engine): Promise<void> {
  await waitFor(engine, "[data-state=playing] .match");
  const deadline = Date.now() + LONGEST_MATCH_MS;
  for (let shot = 0; !(await isShown(engine, ".match-result")); shot++) {
    if (Date.now() > deadline) throw new Error("The match did not end.");
    await hold(engine, SWEEP[shot % SWEEP.length], 300);
    if (!(await isShown(engine, ".seat[data-verdict]"))) await hold(engine, KEYS.space, 50);
  }
}

/** The page must show what Node makes of the match that it stored. */
async function checkedVerdict(engine: Engine): Promise<Verdict> {
  await expect.poll(() => engine.read(LAST_MATCH), PATIENCE).toBeTruthy();
  const [, stored] = JSON.parse(await engine.read<string>(LAST_MATCH)).blitz;
  const play = replayMatch(versusRules, decodeMatch(fromBase64Url(stored.match)));
  const verdict = { winner: standingIn(play).winner, scores: play.round.runners.map(scoreOf) };
  await expect.poll(() => engine.read(VERDICT), PATIENCE).toEqual(verdict);
  expect(
    play.round.runners.flatMap(({ forfeit }) => forfeit ?? []),
    "forfeits",
  ).toEqual([]);
  return verdict;
}

const describe = ({ winner, scores }: Verdict): string => `seat ${winner} won, at ${scores.join(" to ")}`;

export async function playVersus(engine: Engine): Promise<string> {
  await open(engine, "#/blitz/computer?seed=engines");
  await press(engine, "Start");
  await shootUntilOver(engine);
  return `${describe(await checkedVerdict(engine))}, as in Node`;
}

/** Chromium opens the room and sits the match out. */
export async function playInRoom(engine: Engine): Promise<string> {
  const relay = await startServing([process.execPath, "dist/cli.js"], {}, ROOT);
  const browser = await chromium.launch(chromiumOptions());
  try {
    const opener = await browser.newPage({ viewport: { width: 640, height: 400 } });
    await opener.goto(`${relay.url}#/blitz/together`);
    await button(opener, "Online").click();
    await open(engine, new URL(await opener.locator(".room-link").innerText()).hash, relay.url);
    await button(opener, "Start").click();
    await shootUntilOver(engine);
    const verdict = await checkedVerdict(engine);
    expect(verdict.winner, "the winner").toBe(0);
    await expect.poll(() => opener.evaluate(VERDICT), PATIENCE).toEqual(verdict);
    return `${describe(verdict)}, as in Chromium and Node`;
  } finally {
    await browser.close();
    await relay.stop();
  }
}
