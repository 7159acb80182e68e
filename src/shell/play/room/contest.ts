import { fingerprint } from "../../../core/hash.ts";
import type { Entrant, MatchSetup } from "../../../core/match/match.ts";
import { STRENGTHS, type Strength } from "../../../core/paced-bot.ts";
import type { Choice, Lineup, Sitter } from "../../../core/room/protocol.ts";
import type { Rules } from "../../../core/rules.ts";
import type { Game } from "../../../platform/game.ts";
import { modeFor } from "../../data/modes.ts";

/** Something that a room can play. */
export interface Contest {
  choice: Choice;
  game: Game;
  rules: Rules;
  options: unknown;
}

export const contestsOf = (games: readonly Game[]): Contest[] =>
  games.flatMap((game) =>
    (["versus", "race"] as const).flatMap((kind) => {
      const options = (kind === "versus" ? game.versus : game.sprint)?.options;
      return options ? { choice: { game: game.id, kind }, game, options, rules: modeFor(game, options).rules } : [];
    }),
  );

export const findContest = (contests: readonly Contest[], { game, kind }: Choice): Contest | undefined =>
  contests.find(({ choice }) => choice.game === game && choice.kind === kind);

/** The same on any two pages that would replay each other's runs alike. */
export const editionOf = (contests: readonly Contest[]): string =>
  fingerprint(JSON.stringify(contests.map(({ choice, rules, options }) => [choice, rules.version, options])));

/** In versus, the bots of one strength are the opponents on that part of the ladder, in turn. */
function botId({ choice, game }: Contest, strength: Strength, earlierCount: number): string {
  if (choice.kind === "race" || !game.versus) return strength;
  const { ladder } = game.versus;
  const rungs = ladder.filter(
    (_, rung) => STRENGTHS[Math.floor((rung * STRENGTHS.length) / ladder.length)] === strength,
  );
  return rungs[earlierCount % rungs.length].id;
}

export const entrantsOf = (contest: Contest, sitters: readonly Sitter[]): Entrant[] =>
  sitters.map(({ name, bot }, seat) => {
    const earlierCount = sitters.slice(0, seat).filter((other) => other.bot === bot).length;
    return { options: contest.options, name, bot: bot && botId(contest, bot, earlierCount) };
  });

export const setupOf = (contest: Contest, { id, seed, seats }: Lineup): MatchSetup => ({
  id,
  game: contest.game.id,
  version: contest.rules.version,
  seed,
  seats: entrantsOf(contest, seats),
});
