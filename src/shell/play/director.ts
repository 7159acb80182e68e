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
  let steps = 0;
  let stepsDrawn = 0;
  /** Miniatures take turns, so that no frame has to paint them all. */
  const hasTurn = (place: number): boolean => steps - stepsDrawn > (steps + place) % STEPS_A_MINIATURE_PAINT;
  return createLoop({
    step() {
      steps++;
      if (director.isRunning()) director.step();
    },
    draw(blend) {
      if (director.isRunning()) lastBlend = blend;
      const stages = director.stages();
      const goesOn = director.isRunning() && director.needsSteps();
      for (const [place, stage] of stages.entries()) {
        if (!goesOn || !stage.isMiniature() || hasTurn(place)) stage.paint(lastBlend);
      }
      stepsDrawn = steps;
      return goesOn || (director.isRunning() && !stages.every((stage) => stage.isStill()));
    },
  });
}
