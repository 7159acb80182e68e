import { expect, test } from "vitest";
import { layOutMeter } from "./meter-layout.ts";

const widths = { reading: 20, goal: 27, clock: 22 };

test("the meter's parts never overlap, from the narrowest field up", () => {
  for (let width = 74; width < 400; width++) {
    const { size, bar } = layOutMeter(width, widths);
    const middle = bar ? [bar.left, bar.right, bar.right + widths.goal] : [];
    const edges = [size * widths.reading, ...middle, width - size * widths.clock];
    expect(edges).toEqual(edges.toSorted((one, other) => one - other));
  }
});

test("a whole field has large lettering and a bar", () => {
  expect(layOutMeter(183, widths)).toEqual({ size: 2, bar: { left: 42, right: 109 } });
});
