import fc from "fast-check";
import { expect, it } from "vitest";
import { act, isOver, startPlay, tick } from "../../../core/play.ts";
import { randomBelow, randomStream } from "../../../core/random.ts";
import { replay } from "../../../core/replay.ts";
import { decodeRun, encodeRun, fitToRules } from "../../../core/run-codec.ts";
import { createBot } from "../bot/bot.ts";
import { inputFor } from "./actions.ts";
import { books, FIRST_LEVELS, rules } from "./books.ts";
import { COLUMNS, columnOf, DIRECTIONS, FENCE, isClaimed, isSolid, neighbour, OPEN, OUTSIDE } from "./grid.ts";
import { walk } from "./player.ts";
import { cellUnder } from "./pterodactyl.ts";

const TICKS = 2400;
const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => down * COLUMNS + right));

function createMasher(seed) {
  const random = randomStream(seed, "masher");
  return () => (randomBelow(random, 9) === 0 ? [randomBelow(random, 10)] : []);
}

/** The ground that stays open when a fence closes, by the plainest search there is. */
function naiveOpenGround(before, pterodactyls) {
  const open = new Set(pterodactyls.map(cellUnder));
  for (const cell of open) {
    for (const next of [cell - 1, cell + 1, cell - COLUMNS, cell + COLUMNS]) if (before[next] === OPEN) open.add(next);
  }
  return open;
}

/** Names the first rule that the arena breaks, if any. */
function breach({ ground, pterodactyls, moles, crawlers, player, fence }) {
  if (pterodactyls.some((one) => AROUND.some((offset) => isSolid(ground[cellUnder(one) + offset])))) {
    return "a pterodactyl is in a wall";
  }
  if (moles.some(({ cell }) => ground[cell] !== OPEN)) return "a mole is in a wall";
  for (const { cell } of crawlers) {
    const near = AROUND.map((offset) => cell + offset).filter((to) => Math.abs(columnOf(to) - columnOf(cell)) <= 1);
    if (!isSolid(ground[cell]) || !near.some((to) => ground[to] <= FENCE)) return "a crawler is off the edge";
  }
  if (fence ? player.cell !== fence.cells.at(-1) : !isSolid(ground[player.cell])) return "the player is adrift";
  if (fence && !isSolid(ground[fence.post])) return "the fence has lost its post";
  return undefined;
}

/** Tries each direction on a copy of the game at its next step. */
function canMove({ arena, ...state }) {
  return DIRECTIONS.some((direction) => {
    if (neighbour(arena.player.cell, direction) === OUTSIDE) return false;
    const { ground, paid, player, fence } = arena;
    const parts = structuredClone({ ground, paid, fence, player: { ...player, waitTicks: 0 } });
    const copy = { ...state, input: inputFor(direction), arena: { ...arena, ...parts, crawlers: [], moles: [] } };
    walk(copy, []);
    return copy.arena.player.cell !== player.cell;
  });
}

it.each([
  ["the bot", createBot, 20],
  ["random input", createMasher, 60],
])("holds every invariant under %s", (_, createPlayer, numRuns) => {
  let claims = 0;
  const game = (seed, firstLevel) => {
    const play = startPlay(rules, { seed, options: { firstLevel } });
    const player = createPlayer(seed);
    const before = new Uint8Array(play.state.arena.ground);
    while (!isOver(play) && play.run.ticks < TICKS) {
      const { arena } = play.state;
      const events = [];
      before.set(arena.ground);
      for (const action of player(play.state)) act(play, action);
      tick(play, events);
      const broken = breach(play.state.arena);
      if (broken) expect.fail(broken);
      if (play.run.ticks % 20 === 0 && !canMove(play.state)) expect.fail("the player is stuck");
      if (!events.some(({ type }) => type === "claimed") || events.some(({ type }) => type === "gnawed")) continue;
      claims++;
      const open = naiveOpenGround(before, arena.pterodactyls);
      expect(arena.ground.findIndex((kind, cell) => (kind === OPEN) !== open.has(cell))).toBe(-1);
      expect(arena.claimed).toBe(arena.ground.filter(isClaimed).length);
    }
    expect(replay(rules, fitToRules(books, decodeRun(encodeRun(play.run))).run).state).toEqual(play.state);
  };
  fc.assert(fc.property(fc.string(), fc.constantFrom(...FIRST_LEVELS), game), { numRuns });
  expect(claims).toBeGreaterThan(100);
});
