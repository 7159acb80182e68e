import { act, isOver, type Play, startPlay } from "../../src/core/play.ts";
import { replay } from "../../src/core/replay.ts";
import type { Run } from "../../src/core/run.ts";
import { createBot } from "../../src/games/drop/bot/bot.ts";
import { DEFAULT_OPTIONS, type Options } from "../../src/games/drop/rules/options.ts";
import { moveOf, rules } from "../../src/games/drop/rules/rules.ts";
import { centreOf, fitCamera } from "../../src/games/drop/view/camera.ts";
import type { Point } from "../../src/platform/drawing/geometry.ts";
import { byTurns } from "../bot-play.ts";
import { sleepUntil } from "../finger.ts";
import type { Player, Table } from "../player.ts";

/** A pop as often as the peer page gets a shot. */
const MOVE_MS = 700;
const SECOND_TAP_MS = 250;
const SEED = "bench";

/** `nextPop` makes the bot's move in the twin, and tells where on the canvas that is. */
function followBot({ finger: { canvas }, run }: Table): { twin: Play; nextPop(): Point } {
  const twin = replay(rules, run as Run<Options>);
  const bot = createBot(SEED);
  const camera = fitCamera(canvas, twin.state.board);
  return {
    twin,
    nextPop() {
      const [action] = bot(twin.state);
      act(twin, action);
      const { x, y } = centreOf(camera, ...moveOf(action));
      return { x: x / canvas.width, y: y / canvas.height };
    },
  };
}

export const player: Player = {
  target: 0.31,
  early: () => startPlay(rules, { seed: SEED, options: DEFAULT_OPTIONS }).run,
  busiest: () => startPlay(rules, { seed: SEED, options: { width: 30, height: 30, colours: 3, random: false } }).run,
  begin(table) {
    const { twin, nextPop } = followBot(table);
    return async () => {
      const startMs = performance.now();
      if (!isOver(twin)) {
        const place = nextPop();
        await table.finger.tap(place);
        await sleepUntil(startMs + SECOND_TAP_MS);
        await table.finger.tap(place);
      }
      await sleepUntil(startMs + MOVE_MS);
    };
  },
  beginBot(table) {
    const { twin, nextPop } = followBot(table);
    return byTurns(table.page, twin, () => table.finger.click(nextPop()));
  },
};
