import fc from "fast-check";
import { expect, it } from "vitest";
import { wrap } from "./wrap.ts";

const atMost = (letters) => (line) => line.length <= letters;

it.each([
  ["Claim 70%", ["Claim 70%"]],
  ["Fence the mole in", ["Fence the", "mole in"]],
  ["Ein Flugsaurierangriff naht", ["Ein", "Flugsaurie", "rangriff", "naht"]],
  ["止まると導火線に火がつきます", ["止まると導火線に火が", "つきます"]],
])("wraps %s", (text, lines) => {
  expect(wrap(text, atMost(10))).toEqual(lines);
});

it("loses no letter, and makes no line too long", () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 80 }), fc.integer({ min: 1, max: 30 }), (text, letters) => {
      const lines = wrap(text, atMost(letters));
      expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      expect(lines.every(atMost(letters))).toBe(true);
    }),
    { seed: 1 },
  );
});

it("breaks Japanese between letters, but not within a number or katakana, nor before a stop", () => {
  const rows = (text, most) => wrap(text, atMost(most));
  expect(rows("陸地を75%取ろう！", 5)).toEqual(["陸地を", "75%取ろ", "う！"]);
  expect(rows("囲もう！次のモグラ", 3)).toEqual(["囲も", "う！次", "の", "モグラ"]);
});
