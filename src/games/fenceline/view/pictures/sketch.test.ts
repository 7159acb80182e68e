import { expect, test } from "vitest";
import { SCENE_SIZE, SCENES } from "./scenes.ts";
import { CLEAR, sketch } from "./sketch.ts";

/** A letter for each colour, in the order that they first appear. */
function letters(strokes, size) {
  const { pixels } = sketch(strokes, size);
  const colours = [...new Set([CLEAR, ...pixels])];
  return [...pixels]
    .map((colour) => ".abc"[colours.indexOf(colour)])
    .join("")
    .match(new RegExp(`.{${size}}`, "g"));
}

test("later strokes cover earlier ones, and = mirrors", () => {
  expect(letters("red R0 0 3 2 blue= R0 1 1 2", 4)).toEqual(["aaa.", "baab", "b..b", "...."]);
});

test("! outlines a stroke", () => {
  expect(letters("red! R1 1 2 1", 4)).toEqual([".aa.", "abba", ".aa.", "...."]);
});

test("the 24 scenes all differ, and each fills its square in known paints", () => {
  const pictures = Object.values(SCENES).map(([, strokes]) => sketch(strokes, SCENE_SIZE).pixels);
  expect(new Set(pictures.map(String)).size).toBe(24);
  // An unknown paint comes out black, which no known one is.
  expect(pictures.findIndex((pixels) => pixels.includes(CLEAR) || pixels.includes(0))).toBe(-1);
});
