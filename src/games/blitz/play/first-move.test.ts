import { expect, test } from "vitest";
import { range } from "../../../core/numbers.ts";
import { act, startPlay } from "../../../core/play.ts";
import { AIMS_PER_DEGREE, MAX_AIM, SWAP, shotAt } from "../rules/aim.ts";
import { arcadeRules } from "../rules/books.ts";
import { easiestShot } from "./first-move.ts";

const deal = (seed) => startPlay(arcadeRules, { seed, options: { mode: "arcade" } });

function scores(seed, { aim, swaps }) {
  const play = deal(seed);
  for (const action of swaps ? [SWAP, shotAt(aim)] : [shotAt(aim)]) act(play, action);
  return play.state.score > 0;
}

const EVERY_SHOT = range(Math.floor((2 * MAX_AIM) / AIMS_PER_DEGREE) + 1).flatMap((degrees) =>
  [false, true].map((swaps) => ({ aim: degrees * AIMS_PER_DEGREE - MAX_AIM, swaps })),
);

test("the shot that a newcomer is shown scores if any does, with a swap where it needs one", () => {
  const shown = [..."abcdefgh"].map((seed) => ({ seed, shot: easiestShot(deal(seed).state) }));
  expect(shown.some(({ shot }) => shot.swaps)).toBe(true);
  for (const { seed, shot } of shown) expect(scores(seed, shot)).toBe(EVERY_SHOT.some((any) => scores(seed, any)));
});
