import fc from "fast-check";
import { expect, test } from "vitest";
import { act, isOver, startPlay } from "../../../core/play.ts";
import { createBot } from "../bot/bot.ts";
import { columnsOf } from "../rules/position.ts";
import { rules } from "../rules/rules.ts";
import { BURST_STEPS, motionOf, placeAt } from "./motion.ts";

const shownAt = (motion, time) =>
  motion.movers.map((mover) => ({ ...placeAt(motion, mover, time), colour: mover.colour }));
const spell = (bubbles) => bubbles.map(({ x, y, colour }) => `${x},${y}:${colour}`).sort();
const bubblesOf = (board) => columnsOf(board).flatMap((column, x) => column.map((colour, y) => ({ x, y, colour })));

test("a pop is shown from the board before to the board after, and no column moves until all has popped and fallen", () => {
  let closings = 0;
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const play = startPlay(rules, { seed, options: { width: 6, height: 4, colours: 3, random: false } });
      const bot = createBot(seed);
      while (!isOver(play)) {
        const events = [];
        act(play, bot(play.state)[0], events);
        const motion = motionOf(events[0]);
        const [first, last] = [shownAt(motion, 0), shownAt(motion, motion.steps + 0.001)];
        expect(spell([...first, ...motion.bursts])).toEqual(spell(bubblesOf(events[0].before)));
        expect(spell(last)).toEqual(spell(bubblesOf(play.state.board)));
        for (let time = 0; time < motion.steps; time++) {
          const now = shownAt(motion, time);
          if (now.every(({ x }, index) => x === first[index].x)) continue;
          closings++;
          expect(now.map(({ y }) => y)).toEqual(last.map(({ y }) => y));
          expect(motion.bursts.every(({ at }) => at + BURST_STEPS <= time)).toBe(true);
        }
      }
    }),
  );
  expect(closings).toBeGreaterThan(0);
});
