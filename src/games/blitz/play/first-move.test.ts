import { expect, test } from "vitest";
import { act, startPlay } from "../../../core/play.ts";
import { SWAP, shotAt } from "../rules/aim.ts";
import { arcadeRules } from "../rules/books.ts";
import { easiestShot } from "./first-move.ts";

test("the shot that a newcomer is shown scores, with a swap where it needs one", () => {
  const shown = ["a", "b", "c", "d", "e", "f", "g", "h"].map((seed) => {
    const play = startPlay(arcadeRules, { seed, options: { mode: "arcade" } });
    const { aim, swaps } = easiestShot(play.state);
    for (const action of swaps ? [SWAP, shotAt(aim)] : [shotAt(aim)]) act(play, action);
    return { swaps, scores: play.state.score > 0 };
  });
  expect(shown.filter(({ swaps }) => swaps).length).toBeGreaterThan(0);
  expect(shown.filter(({ scores }) => !scores)).toEqual([]);
});
