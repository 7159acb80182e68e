import { expect, test } from "vitest";
import { randomBelow, randomItem, randomStream } from "../../src/core/random.ts";
import { createBoard, createGroup, findGroup, hasMove } from "../../src/games/drop/rules/board.ts";
import { groupsOf } from "../../src/games/drop/rules/position.ts";
import { createForecaster, focusOn, forecastAfter } from "../../src/games/drop/solver/forecast.ts";
import { createNetwork } from "../../src/games/drop/solver/network.ts";
import { WEIGHTS } from "../../src/games/drop/solver/weights.ts";
import { gradientOf } from "./gradient.ts";
import { layersOf as layersBy } from "./layers.ts";

const layersOf = (weight) => layersBy((layer, at) => weight(WEIGHTS[layer][at], at));

function differentiate(weights, board) {
  let forecast = NaN;
  const gradient = gradientOf(weights, [{ board }], (value) => {
    forecast = value;
    return 1;
  });
  return { forecast, gradient: structuredClone(gradient) };
}

test.each([
  [15, 15, 5],
  [15, 4, 3],
  [5, 30, 2],
])("the solver's fast forecast is the one that is trained, all through a %ix%i game", (width, height, colours) => {
  const random = randomStream("forecast", "test");
  const board = createBoard(width, height, () => 1 + randomBelow(random, colours));
  const forecaster = createForecaster(createNetwork(WEIGHTS));
  const weights = layersOf((old) => old);
  const group = createGroup();
  while (hasMove(board)) {
    focusOn(forecaster, board);
    findGroup(board, ...randomItem(random, groupsOf(board))[0], group);
    const fast = forecastAfter(forecaster, board, group) + 1000 * forecaster.chance;
    if (hasMove(board)) expect(fast).toBeCloseTo(differentiate(weights, board).forecast, 1);
  }
});

test("the gradient is the slope that a small change to a layer shows", () => {
  const random = randomStream("gradient", "test");
  const board = createBoard(8, 8, () => 1 + randomBelow(random, 4));
  // Shifted a little, so that no unit sits exactly on its kink.
  const weights = layersOf((old, at) => old + Math.sin(at) / 1000);
  const { forecast, gradient } = differentiate(weights, board);
  for (const layer of Object.keys(weights)) {
    const nudges = weights[layer].map(() => (randomBelow(random, 3) - 1) * 1e-7);
    const nudged = { ...weights, [layer]: weights[layer].map((weight, at) => weight + nudges[at]) };
    const expected = nudges.reduce((sum, nudge, at) => sum + nudge * gradient[layer][at], 0);
    expect((differentiate(nudged, board).forecast - forecast) / expected, layer).toBeCloseTo(1, 3);
  }
});
