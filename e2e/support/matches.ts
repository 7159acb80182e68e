import { judge, matchOf, replayMatch, standingIn, startNextRound } from "../../src/core/match/match-play.ts";
import { actIn, tickIn } from "../../src/core/match/moves.ts";
import { LADDER } from "../../src/games/blitz/bot/ladder.ts";
import { createPacedBot } from "../../src/games/blitz/bot/paced.ts";
import { versusRules } from "../../src/games/blitz/rules/books.ts";

export const seat = (page, index) => page.locator(`[data-seat="${index}"]`);
const stateOf = (page) => page.locator("[data-state]").getAttribute("data-state");

/** Timers are real, so this takes as long as the countdown does. */
export const countedDown = (page) => page.locator(".countdown").first().waitFor({ state: "detached" });

/** Repeats a move until the match's card shows. */
export async function untilOver(page, move) {
  while ((await stateOf(page)) !== "over") {
    await countedDown(page);
    await move();
  }
}

/** Versus between two of the ladder, whole or cut short. With `isFirstAPerson`, the first one's moves pass for a person's. */
export function botMatch(bots, { ticks = Infinity, isFirstAPerson = false } = {}) {
  const seats = bots.map((bot, index) => ({
    options: { mode: "versus" },
    bot: isFirstAPerson && index === 0 ? undefined : bot,
  }));
  const play = replayMatch(versusRules, { id: "bots", game: "blitz", version: 1, seed: "bots", seats, rounds: [] });
  const createMinds = () => bots.map((bot, index) => createPacedBot(LADDER[bot], `${index}`));
  let minds = createMinds();
  for (let tick = 0; tick < ticks && standingIn(play).winner === undefined; tick++) {
    const { round } = play;
    for (const runner of round.runners) {
      for (const action of minds[runner.seat](runner.play.state)) actIn(round, runner, action);
      tickIn(round, runner);
    }
    if (!judge(play) || standingIn(play).winner !== undefined) continue;
    startNextRound(play);
    minds = createMinds();
  }
  return matchOf(play);
}

/** A person's match against the first opponent, a moment before they win it. */
export function nearlyWon() {
  const playOf = (ticks) => botMatch(["inkwell", "pip"], { ticks, isFirstAPerson: true });
  const lengths = playOf(Infinity).rounds.map((tracks) => Math.max(...tracks.map(({ ticks }) => ticks)));
  return playOf(lengths.reduce((sum, ticks) => sum + ticks) - 5);
}
