import { createLoop, type Loop } from "../../platform/loop.ts";
import type { Stage } from "./stage.ts";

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
  return createLoop({
    step() {
      if (director.isRunning()) director.step();
    },
    draw(blend) {
      if (director.isRunning()) lastBlend = blend;
      const stages = director.stages();
      for (const stage of stages) stage.paint(lastBlend);
      return director.isRunning() && (director.needsSteps() || !stages.every((stage) => stage.isStill()));
    },
  });
}
