import { type ReadonlySignal, signal } from "@preact/signals";
import type { Play } from "../../core/play.ts";
import { lengthOf } from "../../core/replay.ts";
import type { Status } from "../../core/rules.ts";
import type { HintLog, Rewind, Seat } from "../../platform/cabinet.ts";
import type { Point, Size } from "../../platform/drawing/geometry.ts";
import { prepareSprites } from "../../platform/drawing/prepare.ts";
import { createSurface, type Surface } from "../../platform/drawing/surface.ts";
import type { Game, Mode } from "../../platform/game.ts";
import type { Loop } from "../../platform/loop.ts";
import type { Scene } from "../../platform/scene.ts";
import { modeFor } from "../data/modes.ts";
import { createFeedback, type StageFeedback } from "./feedback.ts";
import { playerOf, type Surroundings } from "./surroundings.ts";

/** A ticking run's position moves in half seconds, so that what shows it is not rendered on every frame. */
export const TICKS_A_NOTCH = 30;
const MAX_MINIATURE_WIDTH_PIXELS = 200;

/** What a player may do to their run. */
export interface Moves extends Pick<Seat<unknown, unknown>, "act" | "restart"> {
  rewind: Rewind;
  hints: HintLog;
}

/** The run that a stage shows. */
export interface Showing {
  game: Game;
  play(): Play;
  /** Missing where it is only watched. */
  moves?: Moves | undefined;
}

/** One run's scene on a canvas. */
export interface Stage {
  game: Game;
  mode: Mode;
  scene: Scene<unknown>;
  feedback: StageFeedback;
  status: ReadonlySignal<Status>;
  /** How far the run has got, in turns or ticks. */
  position: ReadonlySignal<number>;
  /** Shows what an action or a tick did. */
  show(events: readonly unknown[]): void;
  /** Shows the run's state anew, after it was replaced. */
  reset(): void;
  /** Makes `position` exact, between two notches. */
  notePosition(): void;
  paint(blend: number): void;
  isStill(): boolean;
  /** Whether it is small, and only watched. */
  isMiniature(): boolean;
  /** In its own units. */
  fieldSize(): Size;
  toField(clientX: number, clientY: number): Point;
  /** Returns the function that takes it off the canvas again. */
  mount(canvas: HTMLCanvasElement, room: HTMLElement, onFitted: () => void): () => void;
  dispose(): void;
}

const refuse = (): boolean => false;
export const NO_MOVES: Moves = {
  act: refuse,
  restart() {},
  rewind: { undo: refuse, redo: refuse, canUndo: false, canRedo: false },
  hints: { note() {}, line: [] },
};

const looksSame = (a: Status, b: Status): boolean => a.score === b.score && a.level === b.level && a.lives === b.lives;

export function createStage(surroundings: Surroundings, showing: Showing, loop: Loop): Stage {
  const { game, play, moves = NO_MOVES } = showing;
  const mode = modeFor(game, play().run.options);
  const { rules } = mode;
  const feedback = createFeedback(surroundings, loop, moves !== NO_MOVES);
  const status = signal(rules.status(play().state));
  const position = signal(lengthOf(rules, play().run));
  /** Rules change their state in place, so it is this count that a component follows. */
  const turns = signal(0);
  let surface: Surface | undefined;
  let moving = false;
  let isSmall = false;
  let lastBlend = 0;

  const followTurns = (): number => turns.value;

  function wake(): void {
    if (surface) loop.wake();
  }

  const scene = mode.createScene({
    seat: {
      get state() {
        followTurns();
        return play().state;
      },
      get setup() {
        return play().run;
      },
      watching: moves === NO_MOVES,
      get awaitsPlayer() {
        const { kind, actions } = play().run;
        return kind === "daily" && actions.length === 0;
      },
      act: moves.act,
      restart: moves.restart,
    },
    rewind: moves.rewind,
    hints: moves.hints,
    player: playerOf(surroundings, game),
    feedback,
    wake,
  });
  scene.reset();

  function showStatus(): void {
    const shown = scene.status?.() ?? rules.status(play().state);
    if (!looksSame(shown, status.peek())) status.value = { ...shown };
  }

  function notePosition(): void {
    position.value = lengthOf(rules, play().run);
  }

  function paint(blend: number): void {
    lastBlend = blend;
    const painter = surface?.painter;
    if (!painter) return;
    moving = scene.draw(painter, blend);
    painter.finish();
    showStatus();
  }

  return {
    game,
    mode,
    scene,
    feedback,
    status,
    position,
    notePosition,
    paint,
    isStill: () => !moving,
    isMiniature: () => isSmall && moves === NO_MOVES,
    show(events) {
      scene.show(events);
      if (!rules.tick) turns.value++;
      if (play().run.ticks % TICKS_A_NOTCH === 0) notePosition();
    },
    reset() {
      scene.reset();
      turns.value++;
      showStatus();
      notePosition();
      wake();
    },
    fieldSize: () => surface?.painter ?? { width: 1, height: 1 },
    toField: (clientX, clientY) => surface?.toField(clientX, clientY) ?? { x: 0, y: 0 },
    mount(canvas, room, onFitted) {
      let stopPreparing: (() => void) | undefined;
      const mounted = createSurface(
        canvas,
        room,
        (space) => scene.layout(space),
        (painter) => {
          isSmall = room.clientWidth <= MAX_MINIATURE_WIDTH_PIXELS;
          onFitted();
          paint(lastBlend);
          stopPreparing?.();
          stopPreparing = prepareSprites(painter, scene.spritesAhead?.() ?? []);
          loop.wake();
        },
      );
      surface = mounted;
      mounted.refresh();
      const stopFollowing = surroundings.settings.current.subscribe(loop.wake);
      return () => {
        stopFollowing();
        stopPreparing?.();
        loop.stop();
        mounted.dispose();
        surface = undefined;
      };
    },
    dispose() {
      feedback.dispose();
      scene.dispose?.();
    },
  };
}
