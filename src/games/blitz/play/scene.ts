import type { Cabinet, Scene } from "../../../platform/scene.ts";
import { AIMS_PER_DEGREE, type Aim, SWAP, shotAt } from "../rules/aim.ts";
import { coloursOn } from "../rules/board.ts";
import type { Options } from "../rules/options.ts";
import { rules } from "../rules/rules.ts";
import { copyState, type Event, type State } from "../rules/state.ts";
import { createPuzzleAid } from "../ui/puzzle/aid.tsx";
import { shotSprites, sparkle } from "../view/bubbles.ts";
import { isGone } from "../view/debris.ts";
import { legEnds, pointAlong } from "../view/guide.ts";
import { layOut } from "../view/layout.ts";
import { createPicture } from "../view/picture.ts";
import { showImpact } from "../view/reactions.ts";
import { createStage, type Flight, RADII_PER_STEP } from "../view/stage.ts";
import { createControls } from "./controls.ts";
import { SOUNDS } from "./sounds.ts";

/** A finger that comes this close to a hint's aim takes it exactly. */
const HINT_PULL = 2 * AIMS_PER_DEGREE;

export function createScene(cabinet: Cabinet<State, Options>): Scene<Event> {
  const isCalm = (): boolean => cabinet.calm;
  let stage = createStage(cabinet.state, 0, isCalm);
  let layout = layOut(cabinet.state.board, { width: 1, height: 1 });
  let picture = createPicture(layout);

  function land(): void {
    if (stage.flight) showImpact({ stage, layout, cabinet, flight: stage.flight });
  }

  /** Whether the rules have a new level's board while the player still sees the old one. */
  const isBoardUnseen = (): boolean => stage.shown.level < cabinet.state.level;

  function hurry(): void {
    if (isBoardUnseen()) land();
    const { motion, now } = stage;
    motion.enterAt = Math.min(motion.enterAt, now);
    motion.slideAt = Math.min(motion.slideAt, now);
  }

  function turnTo(aim: Aim): void {
    stage.launcher.aim = aim;
    stage.hasGuide = true;
  }

  function show(events: readonly Event[]): void {
    const [first] = events;
    if (first.type === "swapped") {
      if (!cabinet.calm) stage.launcher.swappedAt = stage.now;
      cabinet.play(SOUNDS.swap);
    } else if (first.type === "fired") {
      land();
      hurry();
      const { ammo, aim, path } = first;
      const after = copyState(cabinet.state);
      stage.flight = { ammo, path, firedAt: stage.now, marks: legEnds(path), events, after };
      Object.assign(stage.launcher, { aim, firedAim: aim });
      stage.hint = undefined;
      if (!cabinet.calm) stage.launcher.firedAt = stage.now;
      cabinet.play(SOUNDS.shoot);
      if (aid) cabinet.render();
    }
  }

  function fly({ marks, path, firedAt }: Flight): void {
    const [mark] = marks;
    if ((stage.now - firedAt) * RADII_PER_STEP < mark) return;
    marks.shift();
    if (marks.length === 0) {
      land();
      return;
    }
    const { x, y } = pointAlong(path, mark);
    const wall = x < layout.shooter.x ? 0 : layout.wellWidth;
    stage.effects.burst({ sprite: sparkle, x: wall, y, count: 4, speed: 0.13, steps: 12 });
    cabinet.play(SOUNDS.bounce);
  }

  const aid = createPuzzleAid(cabinet, (aim) => {
    land();
    turnTo(aim);
    stage.hint = aim;
    cabinet.wake();
  });

  const controls = createControls({
    layout: () => layout,
    aim: () => stage.launcher.aim,
    turnTo,
    hurry,
    pointAt(aim) {
      const { hint } = stage;
      turnTo(hint !== undefined && Math.abs(aim - hint) <= HINT_PULL ? hint : aim);
    },
    showGuide(isShown) {
      stage.hasGuide = isShown;
    },
    shoot() {
      if (isBoardUnseen()) hurry();
      else cabinet.act(shotAt(stage.launcher.aim));
    },
    swap: () => cabinet.act(SWAP),
    hint: () => aid?.hint(),
  });

  return {
    controls,
    show,
    Panel: aid?.Panel,
    dispose: aid?.dispose,
    layout(space) {
      layout = layOut(cabinet.state.board, space);
      picture = createPicture(layout);
      return layout.field;
    },
    spritesAhead: () => coloursOn(cabinet.state.board).flatMap(shotSprites),
    reset() {
      stage = createStage(cabinet.state, stage.launcher.aim, isCalm);
      stage.hasGuide = !cabinet.watching && (cabinet.device === "keys" || cabinet.device === "gamepad");
    },
    step() {
      stage.now++;
      if (stage.flight) fly(stage.flight);
      if (stage.debris.length > 0) stage.debris = stage.debris.filter((debris) => !isGone(debris, stage.now));
      stage.effects.step();
    },
    draw: (painter, blend) => picture(painter, stage, cabinet.state, blend),
    status: () => rules.status(stage.shown),
  };
}
