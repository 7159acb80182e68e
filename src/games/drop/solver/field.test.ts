import { expect, test } from "vitest";
import { createField } from "./field.ts";

const line = (score, cleared = true) => ({ moves: [], score, cleared });
const scoresIn = ({ lines }) => lines.map(({ score }) => score);

test("a retry takes its line's place only if it is no worse, even once another retry has taken it", () => {
  const [first, second] = [line(2000), line(3000)];
  const field = createField(first, "score");
  field.offer(second);
  field.offer(line(1900), first);
  expect(scoresIn(field)).toEqual([3000, 2000]);
  field.offer(line(3200), first);
  field.offer(line(3100), first);
  expect(scoresIn(field)).toEqual([3200, 3000]);
  field.offer(line(3300), first);
  expect(scoresIn(field)).toEqual([3300, 3000]);
});

test.each([
  ["score", [2800, 3000]],
  ["clear", [3000, 2800]],
])("for the goal %s, a line that might yet clear is ranked %j", (goal, order) => {
  const field = createField(line(3000), goal);
  field.offer(line(2800, false));
  expect(scoresIn(field)).toEqual(order);
});
