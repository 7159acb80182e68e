import { type Golden, nextDraws } from "../../../../core/golden.ts";
import { range } from "../../../../core/numbers.ts";
import { createBot } from "../../bot/bot.ts";
import { arcadeRules, classicRules, puzzleRules } from "../books.ts";
import { BOMB, RAINBOW } from "../landing.ts";
import type { Options } from "../options.ts";
import type { Event, State } from "../state.ts";
import { createScatterer, createSearcher } from "./players.ts";

function numbersOf(state: State): (number | boolean)[] {
  const { board } = state;
  return [
    ...[state.score, state.level, state.shots, state.countdown, state.loaded, state.next],
    ...[state.streak, state.longestStreak, state.biggestShot, state.specialsEarned, state.outcome !== undefined],
    ...[board.columns, board.losingRow, board.topRowIsShort, board.sunkRows, ...board.cells],
    ...[...nextDraws(state.dealing), ...nextDraws(state.newRows)],
  ];
}

function landmarksOf({ level }: State, events: Event[]): string[] {
  return events.flatMap((event) => {
    if (event.type === "cleared") return [`reached level ${level}`];
    if (event.type === "lowered") return ["lowered", `lowered on level ${level}`];
    if (event.type === "fired" && event.path.length > 2) return ["bounced"];
    if (event.type !== "landed") return [event.type];
    if (event.ammo === BOMB) return [event.popped.length > 1 ? "bomb" : "wasted special"];
    if (event.ammo === RAINBOW) return [event.popped.length > 1 ? "rainbow" : "wasted special"];
    return event.dropped.length > 0 ? ["dropped"] : [];
  });
}

const levelsUpTo = (last: number): string[] => range(last - 1).map((index) => `reached level ${index + 2}`);

const EIGHT_COLOURS = ["00112233", "4455667", "22-33-47", "5-0-1-2"];
const WIDEST = ["0011223344556677".repeat(2), "7766554433221100".repeat(2).slice(1)];

export const golden: Golden<State, Options, Event> = {
  numbersOf,
  landmarksOf,
  plans: [
    {
      name: "Arcade, past its last level",
      rules: arcadeRules,
      options: { mode: "arcade" },
      reaches: [...levelsUpTo(10), "lowered on level 10", "rainbow", "bomb", "swapped", "bounced", "dropped", "lost"],
      createPlayer: ({ seed }) => createSearcher(seed, 10),
    },
    {
      name: "Arcade, loosely played",
      rules: arcadeRules,
      options: { mode: "arcade" },
      reaches: ["lowered on level 1", "lowered on level 2", "wasted special", "lost"],
      createPlayer: ({ seed }) => createBot(seed, 4),
    },
    {
      name: "Classic, past its last level",
      rules: classicRules,
      options: { mode: "classic" },
      reaches: [...levelsUpTo(6), "lowered on level 5", "lowered on level 6", "lost"],
      createPlayer: ({ seed }) => createSearcher(seed, 6),
    },
    {
      name: "Puzzle, won",
      rules: puzzleRules,
      options: { mode: "puzzle", rows: EIGHT_COLOURS },
      reaches: ["lowered", "won"],
      createPlayer: ({ seed }) => createBot(seed),
    },
    {
      name: "Puzzle, widest and lost",
      rules: puzzleRules,
      options: { mode: "puzzle", rows: WIDEST },
      reaches: ["lowered", "lost"],
      createPlayer: ({ seed }) => createScatterer(seed),
    },
  ],
};
