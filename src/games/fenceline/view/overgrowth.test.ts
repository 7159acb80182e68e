import { expect, test } from "vitest";
import { range } from "../../../core/numbers.ts";
import { MAP_IDS, mapOf } from "../rules/expedition/maps.ts";
import { CELL_COUNT, emptyGround, ROCK } from "../rules/grid.ts";
import { overgrowthOf } from "./overgrowth.ts";

test("on every map, each rock inside the outer wall lies behind one open cell", () => {
  const outerWall = emptyGround();
  for (const map of MAP_IDS) {
    const { ground } = mapOf(map);
    const overgrowth = overgrowthOf(map);
    const rocks = range(CELL_COUNT).filter((cell) => ground[cell] === ROCK && outerWall[cell] !== ROCK);
    expect([...overgrowth.values()].flat().sort((a, b) => a - b)).toEqual(rocks);
    expect([...overgrowth.keys()].filter((cell) => ground[cell] === ROCK)).toEqual([]);
    expect(overgrowthOf(map)).toBe(overgrowth);
  }
});
