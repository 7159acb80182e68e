import type { Result } from "../../../core/result.ts";
import type { Game } from "../../../platform/game.ts";
import { type Award, useArchive, useDailies, useGames } from "../services.ts";
import { awardOf } from "./medal.tsx";

/** How one game's daily stands. */
export interface Daily {
  game: Game;
  result: Result | undefined;
  award: Award;
}

/** Gives any day's dailies, in the order of the games. */
export function useDays(): (day: string) => Daily[] {
  const games = useGames();
  const { tries } = useArchive();
  const { targetsOf } = useDailies();
  return (day) =>
    games.map((game) => {
      const result = tries.resultOf(game.id, day);
      return { game, result, award: awardOf(targetsOf, game, result) };
    });
}
