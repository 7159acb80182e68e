import type { Cabinet } from "../../../platform/cabinet.ts";
import type { Scene } from "../../../platform/scene.ts";
import { AIMS_PER_DEGREE, type Aim, SWAP, shotAt } from "../rules/aim.ts";
import { coloursOn, spareRows } from "../rules/board.ts";
import type { Options } from "../rules/options.ts";
import { statusOf } from "../rules/rules.ts";
import { copyState, type Event, type State } from "../rules/state.ts";
import { shotSprites, sparkle } from "../view/bubbles.ts";
import { isGone } from "../view/debris.ts";
import { createDisplay, type Flight, RADII_PER_STEP } from "../view/display.ts";
import { legEnds, pointAlong } from "../view/guide.ts";
import { layOut } from "../view/layout.ts";
import { createPicture } from "../view/picture.ts";
import { createControls } from "./controls.ts";
import { showImpact } from "./reactions.ts";
import { SOUNDS } from "./sounds.ts";

/** A finger that comes this close to a hint's aim takes it exactly. */
const HINT_PULL = 2 * AIMS_PER_DEGREE;

/** What a mode with hints adds to the scene. */
interface Aid extends Pick<Scene<Event>, "Panel" | "dispose"> {
  hint(): void;
}

/** `createAid` is given the means to turn the shooter to a hint and show it. */
export function createScene(
  { seat, player, feedback }: Pick<Cabinet<State, Options>, "seat" | "player" | "feedback">,
  createAid?: (showAim: (aim: Aim) => void) => Aid,
): Scene<Event> {
  const isCalm = (): boolean => player.calm;
  let display = createDisplay(seat.state, 0, isCalm);
  let layout = layOut(seat.state.board, { width: 1, height: 1 });
  let picture = createPicture(layout);

  function land(): void {
    if (display.flight) showImpact({ display, layout, feedback, calm: player.calm, flight: display.flight });
  }

  /** Whether the rules have a new level's board while the player still sees the old one. */
  const isBoardUnseen = (): boolean => display.shown.level < seat.state.level;

  function hurry(): void {
    if (isBoardUnseen()) land();
    const { motion, now } = display;
    motion.enterAt = Math.min(motion.enterAt, now);
    motion.slideAt = Math.min(motion.slideAt, now);
  }

  function turnTo(aim: Aim): void {
    display.launcher.aim = aim;
    display.hasGuide = true;
  }

  function show(events: readonly Event[]): void {
    const [first] = events;
    if (!first) return;
    if (first.type === "swapped") {
      if (!player.calm) display.launcher.swappedAt = display.now;
      feedback.play(SOUNDS.swap);
    } else if (first.type === "fired") {
      land();
      hurry();
      const { ammo, aim, path } = first;
      const after = copyState(seat.state);
      display.flight = { ammo, path, firedAt: display.now, marks: legEnds(path), events, after };
      Object.assign(display.launcher, { aim, firedAim: aim });
      display.hint = undefined;
      if (!player.calm) display.launcher.firedAt = display.now;
      feedback.play(SOUNDS.shoot);
    } else if (events.some(({ type }) => type === "lowered")) {
      land();
      const flight = { ammo: 0, path: [], firedAt: 0, marks: [], events, after: copyState(seat.state) };
      showImpact({ display, layout, feedback, calm: player.calm, flight });
    }
  }

  function fly({ marks, path, firedAt }: Flight): void {
    const [mark] = marks;
    if ((display.now - firedAt) * RADII_PER_STEP < mark) return;
    marks.shift();
    if (marks.length === 0) {
      land();
      return;
    }
    const { x, y } = pointAlong(path, mark);
    const wall = x < layout.shooter.x ? 0 : layout.wellWidth;
    display.effects.burst({ sprite: sparkle, x: wall, y, count: 4, speed: 0.13, steps: 12 });
    feedback.play(SOUNDS.bounce);
  }

  const aid = createAid?.((aim) => {
    land();
    turnTo(aim);
    display.hint = aim;
  });

  const controls = createControls({
    layout: () => layout,
    aim: () => display.launcher.aim,
    turnTo,
    hurry,
    pointAt(aim) {
      const { hint } = display;
      turnTo(hint !== undefined && Math.abs(aim - hint) <= HINT_PULL ? hint : aim);
    },
    showGuide(isShown) {
      display.hasGuide = isShown;
    },
    shoot() {
      if (isBoardUnseen()) hurry();
      else seat.act(shotAt(display.launcher.aim));
    },
    swap: () => seat.act(SWAP),
    hint: () => aid?.hint(),
  });

  return {
    controls,
    show,
    Panel: aid?.Panel,
    dispose: aid?.dispose,
    layout(space) {
      layout = layOut(seat.state.board, space);
      picture = createPicture(layout);
      return layout.field;
    },
    spritesAhead: () => coloursOn(seat.state.board).flatMap(shotSprites),
    reset() {
      display = createDisplay(seat.state, display.launcher.aim, isCalm);
      display.hasGuide = !seat.watching && (player.device === "keys" || player.device === "gamepad");
    },
    step() {
      display.now++;
      if (display.flight) fly(display.flight);
      if (display.debris.length > 0) display.debris = display.debris.filter((debris) => !isGone(debris, display.now));
      display.effects.step();
    },
    draw: (painter, blend) => picture(painter, display, seat.state, blend),
    portFor: () => ({ x: layout.origin.x + layout.wellWidth / 2, y: layout.origin.y }),
    isInDanger: () => spareRows(seat.state.board) <= 2,
    status: () => statusOf(display.shown),
  };
}
