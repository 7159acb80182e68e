import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Play } from "../../core/play.ts";
import { advance, fastForward, lengthOf, replay } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import type { Game } from "../../platform/game.ts";
import { modeFor } from "../data/modes.ts";
import { loopFor } from "./director.ts";
import { createStage, type Stage } from "./stage.ts";
import type { Surroundings } from "./surroundings.ts";

/** In steps: a turn-based replay makes its next move once the scene is still, but within these bounds. */
const SHORTEST_TURN = 24;
const LONGEST_TURN = 75;
const STEPS_AFTER_THE_END = 180;

/** A run being watched. */
export interface Viewer {
  stage: Stage;
  source: Run;
  length: number;
  readonly play: Play;
  playing: ReadonlySignal<boolean>;
  speed: Signal<number>;
  pause(): void;
  resume(): void;
  seek(position: number): void;
  dispose(): void;
}

export function createViewer(surroundings: Surroundings, game: Game, source: Run): Viewer {
  const { rules } = modeFor(game, source.options);
  // Playing it through first refuses a damaged run now, rather than half way.
  const length = lengthOf(rules, replay(rules, source).run);
  const playing = signal(true);
  const speed = signal(1);
  let play = replay(rules, source, 0);
  let stepsWaited = 0;

  const reached = (): number => lengthOf(rules, play.run);
  const isWindingDown = (): boolean => reached() === length && stepsWaited < STEPS_AFTER_THE_END;
  const isMoveDue = (): boolean =>
    Boolean(rules.tick) || stepsWaited >= (stage.isStill() ? SHORTEST_TURN : LONGEST_TURN);

  function pause(): void {
    stage.notePosition();
    playing.value = false;
  }

  function step(): void {
    stepsWaited++;
    if (reached() < length && isMoveDue()) {
      const events: unknown[] = [];
      advance(play, source, events);
      stage.show(events);
      stepsWaited = 0;
    }
    if (reached() === length) pause();
    stage.scene.step();
  }

  const loop = loopFor({
    step,
    stages: () => [stage],
    isRunning: () => playing.value || (isWindingDown() && rules.isOver(play.state)),
    needsSteps: () => playing.value,
  });
  const stage: Stage = createStage(surroundings, { game, play: () => play }, loop);

  function seek(target: number): void {
    if (target < reached()) play = replay(rules, source, target);
    else fastForward(play, source, target);
    stepsWaited = 0;
    stage.reset();
  }

  const stopFollowing = effect(() => {
    loop.speed = speed.value;
    stage.feedback.setMusicOn(playing.value && speed.value === 1);
    loop.wake();
  });

  return {
    stage,
    source,
    length,
    get play() {
      return play;
    },
    playing,
    speed,
    seek,
    pause,
    resume() {
      if (reached() === length) seek(0);
      playing.value = true;
    },
    dispose() {
      stopFollowing();
      loop.stop();
      stage.dispose();
    },
  };
}
