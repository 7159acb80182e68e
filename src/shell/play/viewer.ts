import type { Play } from "../../core/play.ts";
import { advance, fastForward, lengthOf, replay } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import type { Game } from "../../platform/game.ts";
import { modeFor } from "../data/modes.ts";
import { createPlayback, type Playback } from "./playback.ts";
import { createStage, type Stage } from "./stage.ts";
import type { Surroundings } from "./surroundings.ts";

/** In steps: a turn-based replay makes its next move once the scene is still, but within these bounds. */
const SHORTEST_TURN = 24;
const LONGEST_TURN = 75;

/** A run being watched. */
export interface Viewer extends Playback {
  stage: Stage;
  source: Run;
  readonly play: Play;
}

export function createViewer(surroundings: Surroundings, game: Game, source: Run): Viewer {
  const { rules } = modeFor(game, source.options);
  // Playing it through first refuses a damaged run now, rather than half way.
  const length = lengthOf(rules, replay(rules, source).run);
  let play = replay(rules, source, 0);
  let stage!: Stage;

  const reached = (): number => lengthOf(rules, play.run);

  function moveOn(stepsWaited: number): boolean {
    if (!rules.tick && stepsWaited < (stage.isStill() ? SHORTEST_TURN : LONGEST_TURN)) return false;
    const events: unknown[] = [];
    advance(play, source, events);
    stage.show(events);
    return true;
  }

  function seek(target: number): void {
    if (target < reached()) play = replay(rules, source, target);
    else fastForward(play, source, target);
    stage.reset();
  }

  const playback = createPlayback((loop) => {
    stage = createStage(surroundings, { game, play: () => play }, loop);
    return {
      length,
      reached,
      seek,
      advance: moveOn,
      stages: () => [stage],
      animate: () => stage.scene.step(),
      isOver: () => rules.isOver(play.state),
      onPause: stage.notePosition,
    };
  });

  return {
    ...playback,
    stage,
    source,
    get play() {
      return play;
    },
  };
}
