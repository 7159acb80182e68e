import { type Golden, type GoldenPlan, nextDraws } from "../../../../core/golden.ts";
import { range } from "../../../../core/numbers.ts";
import { createBot } from "../../bot/bot.ts";
import { racers } from "../../bot/racers.ts";
import { expeditionRules, type Options, rules, sprintRules } from "../books.ts";
import { MAP_IDS, type MapId } from "../expedition/maps.ts";
import { TWISTS } from "../sprint-tuning.ts";
import type { Enemy, Event, Expedition, State, Walker } from "../state.ts";
import { createFumbler, createSeer, createVictim } from "./players.ts";

const walkerNumbers = ({ cell, heading, waitTicks }: Walker): number[] => [cell, heading, waitTicks];

function expeditionNumbers(expedition: Expedition): (number | boolean)[] {
  const { boss } = expedition;
  return [
    ...[expedition.stars, expedition.speedTicks, expedition.freezeTicks, expedition.hasShield],
    ...expedition.crates.map(({ cell }) => cell),
    ...expedition.wasps.flatMap(walkerNumbers),
    ...expedition.spitters.flatMap(({ cell, waitTicks }) => [cell, waitTicks]),
    ...expedition.shots.flatMap(({ x, y, speedX, speedY }) => [x, y, speedX, speedY]),
    ...(boss ? [boss.ticksLeft, boss.aim] : []),
  ];
}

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
    ...(state.expedition ? [state.multiplier, ...expeditionNumbers(state.expedition)] : []),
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
      case "starWon":
        return [`star ${event.stars}`];
      case "caught":
        return [`caught ${event.foe}`];
      case "crateOpened":
        return [`${event.power} crate`];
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

/** What each map was built to show. */
const SIGHTS: Partial<Record<MapId, string[]>> = {
  racetrack: ["speed crate"],
  twoRooms: ["parted"],
  pond: ["freeze crate"],
  stampede: ["bossCrashed"],
  orchard: ["caught wasp"],
  fourRooms: ["shield crate"],
  stables: ["caught pterodactyl"],
  hive: ["bossAttacked"],
  dunes: ["spat", "caught spitter"],
  deep: ["bossAttacked"],
  lair: ["scorched"],
};

const exploring = (map: MapId): GoldenPlan<State, Options, Event>[] => {
  const setup = { rules: expeditionRules, options: { mode: "expedition", map } } as const;
  return [
    { ...setup, name: `Expedition, ${map}`, reaches: ["won"], createPlayer: ({ seed }) => createBot(seed) },
    {
      ...setup,
      name: `Expedition, ${map}, three stars`,
      reaches: ["star 3", "won", ...(SIGHTS[map] ?? [])],
      createPlayer: ({ seed }) => createSeer(expeditionRules, seed),
    },
  ];
};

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
      createPlayer: ({ seed }) => createSeer(rules, seed),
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
    ...MAP_IDS.flatMap(exploring),
  ],
};
