import { createLoop, type Loop } from "../../platform/loop.ts";
import type { Stage } from "./stage.ts";

/** Each paint sends a whole canvas to the screen, and nobody follows a miniature closely. */
const STEPS_A_MINIATURE_PAINT = 3;

/** Whoever moves runs along: a player's session or a replay. */
export interface Director {
  stages(): readonly Stage[];
  /** Whether time passes. While it does not, the picture holds still and the loop sleeps. */
  isRunning(): boolean;
  step(): void;
  /** Whether it needs more steps even if every scene is still. */
  needsSteps(): boolean;
}

/** One loop for all of a director's stages. */
export function loopFor(director: Director): Loop {
  let lastBlend = 0;
  let stepsUnpainted = 0;
  return createLoop({
    step() {
      stepsUnpainted++;
      if (director.isRunning()) director.step();
    },
    draw(blend) {
      if (director.isRunning()) lastBlend = blend;
      const stages = director.stages();
      const goesOn = director.isRunning() && director.needsSteps();
      const mayMiniaturesWait = goesOn && stepsUnpainted < STEPS_A_MINIATURE_PAINT;
      if (!mayMiniaturesWait) stepsUnpainted = 0;
      for (const stage of stages) if (!(mayMiniaturesWait && stage.isMiniature())) stage.paint(lastBlend);
      return goesOn || (director.isRunning() && !stages.every((stage) => stage.isStill()));
    },
  });
}
