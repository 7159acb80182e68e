import type { Play } from "../../core/play.ts";
import type { Status } from "../../core/rules.ts";
import type { Point } from "../../platform/drawing/geometry.ts";
import { prepareSprites } from "../../platform/drawing/prepare.ts";
import { createSurface, type Surface } from "../../platform/drawing/surface.ts";
import type { Game } from "../../platform/game.ts";
import { createLoop, type Loop } from "../../platform/loop.ts";
import type { Cabinet, Scene } from "../../platform/scene.ts";
import type { Music } from "../../platform/sound/speaker.ts";
import { isMotionReduced } from "../appearance.ts";
import type { Arcade } from "../arcade.ts";
import { preferenceOf, withPreference } from "../data/settings.ts";
import { type Watchable, watchable } from "../watchable.ts";

const TIP_MS = 4500;
/** Above this speed a replay's sounds would only be noise. */
const FASTEST_AUDIBLE_SPEED = 2;

export type Moves = Pick<
  Cabinet<unknown, unknown>,
  "act" | "undo" | "redo" | "canUndo" | "canRedo" | "hinted" | "noteHint" | "restart"
>;

/** Whoever moves a run along: a player's session or a replay. */
export interface Director {
  play(): Play;
  /** Missing in a replay. */
  moves?: Moves;
  /** Whether time passes. While it does not, the picture holds still and the loop sleeps. */
  isRunning(): boolean;
  step(): void;
  /** Whether it needs more steps even if the scene is still. */
  needsSteps(): boolean;
}

/** A scene on a canvas, with the loop that drives it. */
export interface Stage {
  game: Game;
  scene: Scene<unknown>;
  loop: Loop;
  status: Watchable<Status>;
  tip: Watchable<string>;
  /** Set whenever the scene's own elements should be rendered again. */
  renders: Watchable<undefined>;
  isStill(): boolean;
  /** Shows the run's state anew, after it was replaced. */
  reset(): void;
  setMusicOn(on: boolean): void;
  toField(clientX: number, clientY: number): Point;
  /** Returns the function that takes it off the canvas again. */
  mount(canvas: HTMLCanvasElement, room: HTMLElement, onFitted: () => void): () => void;
  dispose(): void;
}

const refuse = (): boolean => false;
const NO_MOVES: Moves = {
  act: refuse,
  undo: refuse,
  redo: refuse,
  canUndo: false,
  canRedo: false,
  hinted: [],
  noteHint() {},
  restart() {},
};

const looksSame = (a: Status, b: Status): boolean => a.score === b.score && a.level === b.level && a.lives === b.lives;

export function createStage(arcade: Arcade, game: Game, director: Director): Stage {
  const { settings, speaker } = arcade;
  const { moves = NO_MOVES } = director;
  const rulesStatus = (): Status => game.rules.status(director.play().state);
  const status = watchable(rulesStatus());
  const tip = watchable("");
  const renders = watchable(undefined);
  let surface: Surface | undefined;
  let music: Music | undefined;
  let musicOn = false;
  let moving = false;
  let lastBlend = 0;
  let tipTimer: ReturnType<typeof setTimeout> | undefined;

  function showStatus(): void {
    const shown = scene.status?.() ?? rulesStatus();
    if (!looksSame(shown, status.value)) status.set({ ...shown });
  }

  function paint(): void {
    const painter = surface?.painter;
    if (!painter) return;
    moving = scene.draw(painter, lastBlend);
    painter.finish();
    showStatus();
  }

  const loop = createLoop({
    step() {
      if (director.isRunning()) director.step();
    },
    draw(blend) {
      if (director.isRunning()) lastBlend = blend;
      paint();
      return director.isRunning() && (moving || director.needsSteps());
    },
  });

  const cabinet: Cabinet<unknown, unknown> = {
    get state() {
      return director.play().state;
    },
    get setup() {
      return director.play().run;
    },
    get device() {
      return arcade.device.value;
    },
    get calm() {
      return isMotionReduced();
    },
    get canUndo() {
      return moves.canUndo;
    },
    get canRedo() {
      return moves.canRedo;
    },
    get hinted() {
      return moves.hinted;
    },
    watching: !director.moves,
    act: moves.act,
    undo: moves.undo,
    redo: moves.redo,
    noteHint: moves.noteHint,
    restart: moves.restart,
    preference: (name) => preferenceOf(settings.value, game, name),
    setPreference: (name, value) => arcade.changeSettings(withPreference(settings.value, game, name, value)),
    wake() {
      if (surface) loop.wake();
    },
    relayout: () => surface?.refresh(),
    render: () => renders.set(undefined),
    play(sound) {
      if (loop.speed <= FASTEST_AUDIBLE_SPEED) speaker.play(sound);
    },
    setMusic(next) {
      music = next;
      if (musicOn) speaker.setMusic(music);
    },
    vibrate(milliseconds) {
      if (settings.value.vibration && director.moves) navigator.vibrate?.(milliseconds);
    },
    announce: arcade.announcement.set,
    tip(text) {
      tip.set(text);
      arcade.announcement.set(text);
      clearTimeout(tipTimer);
      tipTimer = setTimeout(() => tip.set(""), TIP_MS);
    },
  };

  const scene = game.createScene(cabinet);
  scene.reset();

  function setMusicOn(on: boolean): void {
    if (on || musicOn) speaker.setMusic(on ? music : undefined);
    musicOn = on;
  }

  return {
    game,
    scene,
    loop,
    status,
    tip,
    renders,
    setMusicOn,
    isStill: () => !moving,
    reset() {
      scene.reset();
      showStatus();
      cabinet.render();
      cabinet.wake();
    },
    toField: (clientX, clientY) => surface?.toField(clientX, clientY) ?? { x: 0, y: 0 },
    mount(canvas, room, onFitted) {
      let stopPreparing: (() => void) | undefined;
      const mounted = createSurface(
        canvas,
        room,
        (space) => scene.layout(space),
        (painter) => {
          onFitted();
          paint();
          stopPreparing?.();
          stopPreparing = prepareSprites(painter, scene.spritesAhead?.() ?? []);
          loop.wake();
        },
      );
      surface = mounted;
      mounted.refresh();
      const stopWatching = settings.watch(loop.wake);
      return () => {
        stopWatching();
        stopPreparing?.();
        loop.stop();
        mounted.dispose();
        surface = undefined;
      };
    },
    dispose() {
      loop.stop();
      setMusicOn(false);
      clearTimeout(tipTimer);
      scene.dispose?.();
    },
  };
}
