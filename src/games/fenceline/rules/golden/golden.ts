import { type Golden, type GoldenPlan, nextDraws } from "../../../../core/golden.ts";
import { range } from "../../../../core/numbers.ts";
import { racers } from "../../bot/racers.ts";
import { type Options, rules, sprintRules } from "../books.ts";
import { TWISTS } from "../sprint-tuning.ts";
import type { Enemy, Event, State, Walker } from "../state.ts";
import { createFumbler, createSeer, createVictim } from "./players.ts";

const walkerNumbers = ({ cell, heading, waitTicks }: Walker): number[] => [cell, heading, waitTicks];

function numbersOf(state: State): (number | boolean)[] {
  const { arena } = state;
  const { player, fence } = arena;
  return [
    ...[state.score, state.lives, state.input, state.frozenTicks, state.biggestClaimPercent],
    ...[state.phase === "hit", state.phase === "cleared", arena.level, arena.openAtStart, arena.claimed],
    ...[...walkerNumbers(player), player.safeTicks],
    ...(fence ? [fence.post, fence.slowCells, fence.longest, fence.stalledTicks, fence.burnt, ...fence.cells] : []),
    ...arena.pterodactyls.flatMap(({ x, y, speedX, speedY }) => [x, y, speedX, speedY]),
    ...arena.crawlers.flatMap((crawler) => [...walkerNumbers(crawler), crawler.hand, crawler.dazedTicks]),
    ...arena.moles.flatMap(walkerNumbers),
    ...nextDraws(arena.moleRandom),
    ...changesIn(arena.ground),
    ...changesIn(arena.paid),
    ...(state.ticksLeft === undefined ? [] : [state.ticksLeft]),
  ];
}

/** Each place where the value changes, and the value from there on: far fewer numbers than there are cells. */
function changesIn(cells: Uint8Array): number[] {
  const changes: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cell === 0 || cells[cell] !== cells[cell - 1]) changes.push(cell, cells[cell]);
  }
  return changes;
}

function landmarksOf({ arena, lives }: State, events: Event[]): string[] {
  return events.flatMap((event) => {
    switch (event.type) {
      case "cleared":
        return [`cleared level ${arena.level}`];
      case "hit":
        return [lives === 0 ? `ended by ${event.by}` : "hit"];
      case "claimed":
        return [
          event.slow ? "slow claim" : "fast claim",
          ...(arena.crawlers.some(({ dazedTicks }) => dazedTicks > 0) ? ["crawler dazed"] : []),
        ];
      case "levelStarted":
        return event.extraLife ? [`extra life, making ${lives}`] : [];
      default:
        return [event.type];
    }
  });
}

/** Level 16 is the last to differ from the one before. */
const FIRST_REPEAT = 17;

const endedBy = (enemy: Enemy, firstLevel: number, extras: string[] = []): GoldenPlan<State, Options, Event> => ({
  name: `Ended by the ${enemy}`,
  rules,
  options: { firstLevel },
  reaches: ["hit", "returned", `ended by ${enemy}`, "lost", ...extras],
  createPlayer: () => createVictim(enemy),
});

const fumblingFrom = (firstLevel: number, extras: string[]): GoldenPlan<State, Options, Event> => ({
  name: `Fumbling from level ${firstLevel}`,
  rules,
  options: { firstLevel },
  reaches: ["slow claim", "fast claim", "lost", ...extras],
  createPlayer: ({ seed }) => createFumbler(seed),
});

export const golden: Golden<State, Options, Event> = {
  numbersOf,
  landmarksOf,
  plans: [
    {
      name: "Every level",
      rules,
      options: { firstLevel: 1 },
      reaches: [
        ...range(FIRST_REPEAT).map((index) => `cleared level ${index + 1}`),
        ...["slow claim", "fast claim", "crawler dazed", "gnawed", "moleCaught"],
        ...["extra life, making 4", "extra life, making 5"],
      ],
      createPlayer: ({ seed }) => createSeer(seed),
    },
    endedBy("pterodactyl", 1),
    endedBy("crawler", 1),
    endedBy("fuse", 3, ["fuseLit"]),
    endedBy("mole", 5),
    fumblingFrom(1, []),
    fumblingFrom(3, ["fuseLit"]),
    fumblingFrom(5, ["fuseLit", "gnawed"]),
    ...[undefined, ...TWISTS].map(
      (twist): GoldenPlan<State, Options, Event> => ({
        name: `Sprint, ${twist ?? "plain"}`,
        rules: sprintRules,
        options: { mode: "sprint", twist },
        reaches: ["cleared level 1", "clockTicked", "won"],
        createPlayer: ({ seed }) => racers.hard(seed),
      }),
    ),
  ],
};
