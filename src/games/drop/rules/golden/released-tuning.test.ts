import { expect, test } from "vitest";
import { MAX_COLOURS, MAX_SIDE } from "../board.ts";
import { MIN_COLOURS, MIN_SIDE, PRESETS, TUNING } from "../tuning.ts";

// Stored runs rest on these numbers, so never edit them. New keys and tables beside them pass.
test("version 1 is tuned as released", () => {
  expect(TUNING[1]).toMatchObject({
    maxMatchSkew: 0.2,
    maxColourSkew: 0.1,
    colourSlack: 1.5,
    minBubblesPerColour: 4,
    bubblesTried: 4,
    weights: { recolouring: 0.5, matchSkew: 1, colourSkew: 1, partnerUrgency: 0.5 },
  });
});

test("the presets and the limits of a board are as released", () => {
  expect(PRESETS).toMatchObject({
    easy: { width: 8, height: 10, colours: 3 },
    normal: { width: 10, height: 12, colours: 4 },
    standard: { width: 15, height: 15, colours: 5 },
  });
  expect([MIN_SIDE, MAX_SIDE, MIN_COLOURS, MAX_COLOURS]).toEqual([3, 30, 2, 9]);
});
