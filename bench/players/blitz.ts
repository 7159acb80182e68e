import { playWith } from "../../src/core/bot.ts";
import { act, isOver, type Play, startPlay } from "../../src/core/play.ts";
import { replay } from "../../src/core/replay.ts";
import type { Run } from "../../src/core/run.ts";
import { createBot } from "../../src/games/blitz/bot/bot.ts";
import { aimOf, rightwardOf, SWAP, upwardOf } from "../../src/games/blitz/rules/aim.ts";
import { filledCells, spareRows } from "../../src/games/blitz/rules/board.ts";
import { arcadeRules } from "../../src/games/blitz/rules/books.ts";
import type { EndlessOptions } from "../../src/games/blitz/rules/options.ts";
import type { State } from "../../src/games/blitz/rules/state.ts";
import { layOut } from "../../src/games/blitz/view/layout.ts";
import { byTurns } from "../bot-play.ts";
import type { BotGame, Player, Table } from "../player.ts";
import { shootByDragging } from "../shots.ts";

const SEED = "bench";
/** The busiest board must leave room for the shots that are measured. */
const ROWS_TO_PLAY_ON = 4;
/** How far from the shooter a click aims, in radii. */
const REACH = 9;

const newPlay = (): Play<State, EndlessOptions> => startPlay(arcadeRules, { seed: SEED, options: { mode: "arcade" } });

function beginBot({ page, finger, run }: Table): BotGame {
  const twin = replay(arcadeRules, run as Run<EndlessOptions>);
  const bot = createBot(run.seed);
  const { field, origin, shooter, next } = layOut(twin.state.board, finger.canvas);
  const click = (x: number, y: number): Promise<void> =>
    finger.click({ x: (origin.x + x) / field.width, y: (origin.y + y) / field.height });
  return byTurns(page, twin, async () => {
    for (const action of bot(twin.state)) {
      const aim = aimOf(action);
      if (action === SWAP) await click(next.x, next.y);
      else await click(shooter.x + REACH * rightwardOf(aim), shooter.y - REACH * upwardOf(aim));
      act(twin, action);
    }
  });
}

export const player: Player = {
  target: 0.46,
  early: () => newPlay().run,
  busiest() {
    const play = newPlay();
    const bot = createBot(SEED);
    let fullest = { bubbles: 0, position: 0 };
    while (!isOver(play)) {
      const { board } = play.state;
      const bubbles = spareRows(board) < ROWS_TO_PLAY_ON ? 0 : filledCells(board).length;
      if (bubbles > fullest.bubbles) fullest = { bubbles, position: play.run.actions.length };
      playWith(play, bot, play.run.actions.length + 1);
    }
    return replay(arcadeRules, play.run, fullest.position).run;
  },
  begin: ({ finger }) => shootByDragging(finger),
  beginBot,
};
