import { describe, expect, test } from "vitest";
import { createFlood } from "../../../../core/flood.ts";
import { range } from "../../../../core/numbers.ts";
import { perTick, ticksIn } from "../../../../core/rules.ts";
import { START_CELL } from "../arena.ts";
import { openGroundFrom } from "../claim.ts";
import { CELL_COUNT, COLUMNS, cellAt, DIRECTIONS, neighbour, OPEN, OUTSIDE, ROCK } from "../grid.ts";
import { TUNING } from "../tuning.ts";
import { lessonsOn } from "./lessons.ts";
import { cellsOf, readMap } from "./map-format.ts";
import { MAP_IDS, mapOf } from "./maps.ts";
import { EXPEDITION_TUNING } from "./tuning.ts";

const { bossReach, signalTicks } = EXPEDITION_TUNING[1];

test("a map's text gives its settings, rock and pieces", () => {
  const map = readMap("target=70 speed=20 crawlers=2 fuse\n ...\n .#W");
  expect(map).toMatchObject({ targetPercent: 70, speed: 20, crawlers: 2, fuse: true, boss: undefined });
  expect(map.pieces).toEqual([{ piece: "wasp", cell: cellAt(10, 6) }]);
  expect([3, 4, 7, 8].map((column) => map.ground[cellAt(column, 4)])).toEqual([OPEN, ROCK, ROCK, OPEN]);
});

test("there are 24 different maps, and a different boss on every sixth", () => {
  expect(new Set(MAP_IDS.map((id) => mapOf(id).ground.join(""))).size).toBe(24);
  const bosses = MAP_IDS.flatMap((id, index) => (mapOf(id).boss ? [`${index + 1} ${mapOf(id).boss}`] : []));
  expect(bosses).toEqual(["6 triceratops", "12 queen", "18 kraken", "24 dragon"]);
});

test("each thing is taught once, and after the first map one at a time", () => {
  const lessons = MAP_IDS.map(lessonsOn);
  expect(new Set(lessons.flat()).size).toBe(16);
  expect(lessons.flat()).toHaveLength(16);
  expect(Math.max(...lessons.slice(1).map(({ length }) => length))).toBe(1);
});

describe.each(MAP_IDS)("%s", (id) => {
  const map = mapOf(id);
  const { ground } = map;

  test("its open ground is all one, starts beside the hero, and leaves each flyer room", () => {
    const reach = map.boss ? bossReach : 1;
    const offsets = range(2 * reach + 1).map((step) => step - reach);
    const bodies = cellsOf(map, "flyer").flatMap((cell) =>
      offsets.flatMap((y) => offsets.map((x) => cell + cellAt(x, y))),
    );
    expect(ground[START_CELL - COLUMNS]).toBe(OPEN);
    expect(openGroundFrom(ground, [START_CELL - COLUMNS])).toHaveLength(ground.filter((kind) => kind === OPEN).length);
    expect(new Set(bodies.map((cell) => ground[cell]))).toEqual(new Set([OPEN]));
  });

  if (!map.boss) return;
  test("from anywhere, a player who takes 250 ms to see a signal reaches solid ground before the attack", () => {
    const steps = new Uint8Array(CELL_COUNT);
    const flood = createFlood(CELL_COUNT);
    flood.fill(
      range(CELL_COUNT).filter((cell) => ground[cell] === ROCK),
      (cell, visit) => {
        for (const next of DIRECTIONS.map((way) => neighbour(cell, way))) {
          if (next === OUTSIDE || flood.reached(next)) continue;
          steps[next] = steps[cell] + 1;
          visit(next);
        }
      },
    );
    expect(Math.max(...steps)).toBeLessThanOrEqual((signalTicks - ticksIn(0.25)) * perTick(TUNING[1].playerSpeed));
  });
});
