import { type Golden, type GoldenPlan, nextDraws } from "../../../../core/golden.ts";
import { range } from "../../../../core/numbers.ts";
import { createBot } from "../../bot/bot.ts";
import { arcadeRules, classicRules, puzzleRules, sprintRules, versusRules } from "../books.ts";
import { BOMB, RAINBOW } from "../landing.ts";
import { type Options, TWISTS } from "../options.ts";
import type { Duel, Event, State } from "../state.ts";
import { createBesieged, createScatterer, createSearcher } from "./players.ts";

const duelNumbers = (duel: Duel): number[] => [
  ...[
    duel.ticks,
    duel.lastShotAt,
    duel.aim,
    duel.heldAim ?? -1,
    duel.incoming,
    duel.warnedRows,
    duel.rowAt,
    duel.clockAt,
  ],
  ...duel.outgoing.flatMap(({ bubbles, leavesAt }) => [bubbles, leavesAt]),
];

function numbersOf(state: State): (number | boolean)[] {
  const { board } = state;
  return [
    ...[state.score, state.level, state.shots, state.countdown, state.loaded, state.next],
    ...[state.streak, state.longestStreak, state.biggestShot, state.specialsEarned, state.outcome !== undefined],
    ...[board.columns, board.losingRow, board.topRowIsShort, board.sunkRows, ...board.cells],
    ...[...nextDraws(state.dealing), ...nextDraws(state.newRows)],
    ...(state.duel ? duelNumbers(state.duel) : []),
  ];
}

function duelLandmarks({ heldAim, clockRows, tuning }: Duel): string[] {
  return [
    ...(heldAim === undefined ? [] : ["held"]),
    ...(clockRows >= tuning.clockSeconds.length ? ["fastest clock"] : []),
  ];
}

function landmarksOf({ level, duel }: State, events: Event[]): string[] {
  const passed = events.flatMap((event) => {
    if (event.type === "cleared") return [`reached level ${level}`];
    if (event.type === "lowered") return ["lowered", `lowered on level ${level}`];
    if (event.type === "fired" && event.path.length > 2) return ["bounced"];
    if (event.type !== "landed") return [event.type];
    if (event.ammo === BOMB) return [event.popped.length > 1 ? "bomb" : "wasted special"];
    if (event.ammo === RAINBOW) return [event.popped.length > 1 ? "rainbow" : "wasted special"];
    return event.dropped.length > 0 ? ["dropped"] : [];
  });
  return duel ? [...passed, ...duelLandmarks(duel)] : passed;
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
    ...[undefined, ...TWISTS].map(
      (twist): GoldenPlan<State, Options, Event> => ({
        name: `Sprint, ${twist ?? "plain"}`,
        rules: sprintRules,
        options: { mode: "sprint", twist },
        reaches: ["bigDrop", "bankShot", "lowered", "outOfShots", ...(twist === "cleanSweep" ? levelsUpTo(2) : [])],
        createPlayer: ({ seed }) => createBot(seed),
      }),
    ),
    {
      name: "Versus, until the clock wins",
      rules: versusRules,
      options: { mode: "versus" },
      reaches: ["sent", "arrived", "warned", "held", "reached level 2", "fastest clock", "lost"],
      createPlayer: ({ seed }) => createBesieged(seed),
    },
    {
      name: "Versus, with a head start and left alone",
      rules: versusRules,
      options: { mode: "versus", handicap: "headStart" },
      reaches: ["fired", "lowered", "lost"],
      createPlayer: () => () => [],
    },
  ],
};
