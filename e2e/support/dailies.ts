import { botGame } from "../../src/core/medals.ts";
import type { Strength } from "../../src/core/paced-bot.ts";
import type { Run } from "../../src/core/run.ts";
import { packSigned } from "../../src/core/share-code.ts";
import { finished } from "../../src/core/steps.ts";
import { DAILY_GAMES, setupOn } from "./daily-games.ts";

export interface BotDaily {
  run: Run;
  score: number;
}

/** A bot's whole day, in the order of the games. `player` gives it its luck and its runs' IDs. */
export const botDay = (day: string, player: string, strength: Strength = "medium"): BotDaily[] =>
  DAILY_GAMES.map((game) => {
    const { run, state } = finished(botGame(game.rules, setupOn(game, day), game.racers[strength](player)));
    return {
      run: { ...run, kind: "daily", id: `${player}-${day}-${run.game}` },
      score: game.rules.status(state).score,
    };
  });

export const signedCode = (name: string, dailies: readonly BotDaily[]): Promise<string> =>
  packSigned({ name, runs: dailies.map(({ run }) => run) });

/** The storage entry of a daily that the first release played, in an ordinary mode. */
export function releasedDaily(day: string): [string, string] {
  const id = `released-${day}`;
  const played = { game: "blitz", mode: "arcade", version: 1, options: { mode: "arcade" }, kind: "daily", help: [] };
  const result = { id, ...played, score: 1234, won: false, at: Date.parse(day), day, daily: day };
  return [`popcade/result/${id}`, JSON.stringify([2, result])];
}
