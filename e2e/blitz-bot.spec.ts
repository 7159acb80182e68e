import { expect, test } from "@playwright/test";
import { ruleBookFor } from "../src/core/modes.ts";
import { range } from "../src/core/numbers.ts";
import { act, isOver, startPlay } from "../src/core/play.ts";
import { replay } from "../src/core/replay.ts";
import { decodeRun, encodeRun, fitToRules } from "../src/core/run-codec.ts";
import { createBot } from "../src/games/blitz/bot/bot.ts";
import { aimOf, SWAP } from "../src/games/blitz/rules/aim.ts";
import { cellX, cellY, EMPTY, forEachNeighbour } from "../src/games/blitz/rules/board.ts";
import { books } from "../src/games/blitz/rules/books.ts";
import { isSpecial } from "../src/games/blitz/rules/landing.ts";
import { guideFor } from "../src/games/blitz/view/guide.ts";

const GAMES_A_MODE = 500;
const MAX_ACTIONS = 10_000;

/** Rubs out all that hangs from the ceiling, without the rules' own flood, and looks at what is left. */
function hasFloater(board) {
  const left = board.cells.slice();
  const rubOut = (cell) => {
    if (left[cell] < 0) return;
    left[cell] = EMPTY;
    forEachNeighbour(board, cell, rubOut);
  };
  for (let cell = 0; cell < board.columns; cell++) rubOut(cell);
  return left.some((colour) => colour >= 0);
}

function faultOf({ board, loaded, next, outcome }) {
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (board.cells[cell] !== EMPTY && cellX(board, cell) > 2 * board.columns - 1)
      return "a bubble is outside the wall";
  }
  if (hasFloater(board)) return "a bubble floats";
  const isAbsent = (ammo) => !isSpecial(ammo) && !board.cells.includes(ammo);
  if (!outcome && (isAbsent(loaded) || isAbsent(next))) return "a dealt colour is not on the board";
}

const faults = [];

function playGame(mode, seed) {
  const options = { mode };
  const play = startPlay(ruleBookFor(books, { game: "blitz", options }), { seed, options });
  const { state } = play;
  const bot = createBot(seed);
  while (!isOver(play) && play.run.actions.length < MAX_ACTIONS) {
    for (const action of bot(state)) {
      const before = { ...state.board };
      const guide = action === SWAP ? undefined : guideFor(state, aimOf(action));
      const events = [];
      act(play, action, events);
      if (!guide) continue;
      const { cell } = events[1];
      const isGhost = guide.ghost.x === cellX(before, cell) && guide.ghost.y === cellY(before, cell);
      const fault = isGhost ? faultOf(state) : "the ghost was not the landing cell";
      if (fault) faults.push(`${mode} ${seed}, shot ${state.shots}: ${fault}`);
    }
  }
  return play;
}

// It needs no browser, but its millions of flights run several times faster here than under Vitest's module loader.
test("1,000 bot games", async () => {
  const games = ["arcade", "classic"].flatMap((mode) =>
    range(GAMES_A_MODE).map((game) => playGame(mode, `game ${game}`)),
  );

  await test.step("no bubble strays or floats, no absent colour is dealt, and the ghost is the landing cell", () => {
    expect(faults.slice(0, 5)).toEqual([]);
  });

  await test.step("every game ends", () => {
    expect(games.filter(isOver).length).toBe(2 * GAMES_A_MODE);
  });

  await test.step("decoding and replaying a run gives the same state", () => {
    const differing = games.filter(({ run, state }) => {
      const decoded = fitToRules(books, decodeRun(encodeRun(run)));
      return JSON.stringify(replay(decoded.rules, decoded.run).state) !== JSON.stringify(state);
    });
    expect(differing.map(({ run }) => `${run.options.mode} ${run.seed}`)).toEqual([]);
  });

  for (const [level, least, most] of [
    [1, 0.8, 1],
    [3, 0.4, 0.6],
    [6, 0.05, 0.2],
  ]) {
    await test.step(`the share of Arcade games that get past level ${level} is from ${least} to ${most}`, () => {
      const share = games.filter(({ state }) => state.mode === "arcade" && state.level > level).length / GAMES_A_MODE;
      expect(share).toBeGreaterThanOrEqual(least);
      expect(share).toBeLessThanOrEqual(most);
    });
  }
});
