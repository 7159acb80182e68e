import { signal } from "@preact/signals";
import { createEffects } from "../../../platform/art/effects.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import { type Board, hasMove, isCleared } from "../rules/board.ts";
import { coloursOn, isSameBoard } from "../rules/position.ts";
import type { Pop } from "../rules/state.ts";
import { moveSprites } from "./art.ts";
import { type Camera, fitCamera, over } from "./camera.ts";
import { drawCaption } from "./caption.ts";
import { type Motion, motionOf, pouringOf, restOf } from "./motion.ts";
import { drawBoard, type Marks, pictureThrough } from "./picture.ts";
import { cheerClear, cheerPop, showDeadEnd } from "./reactions.ts";

/** An undo shows its pop backwards, this many times as fast. */
const REWIND_SPEED = 2;

export interface View {
  /** A component or computed value that reads it follows it. */
  readonly camera: Camera;
  look(camera: Camera): void;
  /** Whether the bubbles are all where the rules have them. */
  readonly isSettled: boolean;
  /** Ends any motion before it, and returns its own timetable. */
  pop(pop: Pop, after: Board): Motion;
  /** Shows a board as it stands, by rewinding the last pop if that leads to it. Otherwise a fresh one pours in. */
  show(board: Board, isFresh: boolean): void;
  settle(): void;
  spritesFor(board: Board): Sprite[];
  step(): void;
  draw(painter: Painter, blend: number, marks: Marks, banner: string | undefined): boolean;
}

export function createView(first: Board, hasBanner: boolean, isCalm: () => boolean, wake: () => void): View {
  const effects = createEffects(isCalm);
  const camera = signal(fitCamera({ width: 1, height: 1 }, first, hasBanner));
  let picture = pictureThrough(camera.peek());
  let rest = restOf(first);
  let playing: { motion: Motion; time: number; speed: number } | undefined;
  let pops: Pop[] = [];

  function look(next: Camera): void {
    // Effects keep their place on the field, which means nothing on one of another size.
    if (next.field !== picture.camera.field) effects.clear();
    picture = pictureThrough(next, picture);
    camera.value = next;
    wake();
  }

  function play(board: Board, motion: Motion | undefined, speed: number): void {
    look(over(picture.camera, board));
    rest = restOf(board);
    playing = motion && !isCalm() ? { motion, speed, time: speed < 0 ? motion.steps : 0 } : undefined;
  }

  return {
    get camera() {
      return camera.value;
    },
    look,
    get isSettled() {
      return !playing;
    },
    pop(pop, after) {
      pops.push(pop);
      const motion = motionOf(pop);
      play(after, motion, 1);
      cheerPop(effects, picture, pop, motion, isCalm());
      if (isCleared(after)) cheerClear(effects, picture, motion.steps / 2, isCalm());
      else if (!hasMove(after)) showDeadEnd(effects, picture, motion.steps);
      return motion;
    },
    show(board, isFresh) {
      effects.clear();
      const last = pops.pop();
      if (last && isSameBoard(last.before, board)) {
        play(board, motionOf(last), -REWIND_SPEED);
        return;
      }
      pops = [];
      play(board, isFresh ? pouringOf(board) : undefined, 1);
    },
    settle() {
      playing = undefined;
    },
    spritesFor: (board) => moveSprites(picture.art, coloursOn(board)),
    step() {
      effects.step();
      if (!playing) return;
      playing.time += playing.speed;
      if (playing.time <= 0 || playing.time >= playing.motion.steps) playing = undefined;
    },
    draw(painter, blend, marks, banner) {
      if (playing) drawBoard(painter, picture, playing.motion, playing.time + blend * playing.speed, {});
      else drawBoard(painter, picture, rest, 0, marks);
      drawCaption(painter, picture, playing ? undefined : (marks.selection ?? marks.hint), rest.movers.length);
      if (banner) picture.drawBanner(painter, banner);
      return effects.draw(painter, blend) || playing !== undefined;
    },
  };
}
