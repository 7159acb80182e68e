import { afterEach, expect, test, vi } from "vitest";
import { loopFor } from "./director.ts";

afterEach(() => vi.unstubAllGlobals());

test("miniatures are painted in turn, each at every third step, and once more when time stops", () => {
  let nextFrame = (_nowMs) => {};
  vi.stubGlobal("requestAnimationFrame", (frame) => {
    nextFrame = frame;
    return 1;
  });
  const stages = [false, true, true, true].map((isSmall) => ({ paint: vi.fn(), isMiniature: () => isSmall }));
  const paints = () => stages.map(({ paint }) => paint.mock.calls.length);
  let isRunning = true;
  loopFor({ stages: () => stages, isRunning: () => isRunning, needsSteps: () => true, step() {} }).wake();
  for (let frame = 0; frame < 30; frame++) {
    nextFrame((frame * 1000) / 60);
    const [large, ...miniatures] = paints();
    expect(miniatures.reduce((sum, count) => sum + count)).toBe(large);
  }
  expect(paints()).toEqual([30, 10, 10, 10]);
  isRunning = false;
  nextFrame(500);
  expect(paints()).toEqual([31, 11, 11, 11]);
});
