import { lerp } from "../../../core/numbers.ts";
import type { Cabinet } from "../../../platform/cabinet.ts";
import type { Point, Size } from "../../../platform/drawing/geometry.ts";
import type { Scene } from "../../../platform/scene.ts";
import { createMusic } from "../../../platform/sound/music.ts";
import { AIMS_PER_DEGREE, type Aim, SWAP, shotAt } from "../rules/aim.ts";
import { cellX, cellY, coloursOn } from "../rules/board.ts";
import type { Options } from "../rules/options.ts";
import { statusOf } from "../rules/rules.ts";
import { copyState, type Event, type State } from "../rules/state.ts";
import { ticksToSelfFire } from "../rules/versus.ts";
import { shotSprites, sparkle } from "../view/bubbles.ts";
import { isGone } from "../view/debris.ts";
import { createDisplay, type Flight } from "../view/display.ts";
import { type GuideLength, legEnds, pointAlong } from "../view/guide.ts";
import { BEAM_HEIGHT, type Layout, layOut, RACK_HEIGHT } from "../view/layout.ts";
import { isInDanger, perilSprites } from "../view/peril.ts";
import { createPicture } from "../view/picture.ts";
import { rackSprites } from "../view/rack.ts";
import { createControls } from "./controls.ts";
import { type DuelMoment, isNews, showNews, showTime } from "./duel-reactions.ts";
import { firstMove } from "./first-move.ts";
import { calypso } from "./music.ts";
import { showImpact } from "./reactions.ts";
import { SOUNDS } from "./sounds.ts";
import { duel } from "./versus-music.ts";

/** 20 diameters a second. */
const RADII_PER_STEP = 2 / 3;
/** In versus a shot lands before the next can be fired, however far it goes. */
const DUEL_FLIGHT_STEPS = 15;
const SHORTEST_DUEL_FLIGHT = 18;
/** A run holds shots and no aiming, so a watched launcher turns to each shot before it is seen to fire. */
const SWING_STEPS = 9;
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
  const wishes = { isCalm, guide: () => player.preference("guide") as GuideLength };
  const layOutIn = (space: Size): Layout =>
    layOut(seat.state.board, space, seat.state.duel ? RACK_HEIGHT : BEAM_HEIGHT);
  let layout = layOutIn({ width: 1, height: 1 });
  let picture = createPicture(layout, wishes);
  feedback.setMusic(createMusic(seat.state.duel ? duel() : calypso(), () => isInDanger(seat.state)));

  const duelMoment = (): DuelMoment => ({
    display,
    state: seat.state,
    feedback,
    calm: player.calm,
    hasPlayer: !seat.watching,
  });

  function showChanges({ after, events }: Pick<Flight, "after" | "events">): void {
    showImpact({ display, layout, feedback, calm: player.calm, after, events });
  }

  function land(): void {
    if (display.flight) showChanges(display.flight);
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

  function release({ aim }: Flight): void {
    Object.assign(display.launcher, { aim, firedAim: aim });
    if (!player.calm) display.launcher.firedAt = display.now;
    feedback.play(SOUNDS.shoot);
  }

  function launch({ ammo, aim, path }: Extract<Event, { type: "fired" }>): void {
    land();
    hurry();
    const marks = legEnds(path);
    const radiiPerStep = seat.state.duel
      ? Math.max(...marks, SHORTEST_DUEL_FLIGHT) / DUEL_FLIGHT_STEPS
      : RADII_PER_STEP;
    const firedAt = display.now + (seat.watching ? SWING_STEPS : 0);
    const swingsFrom = display.launcher.aim;
    display.flight = { ammo, path, firedAt, swingsFrom, aim, radiiPerStep, marks, events: [], after: display.shown };
    display.hint = undefined;
    if (!seat.watching) release(display.flight);
  }

  function show(events: readonly Event[]): void {
    const changes: Event[] = [];
    for (const event of events) {
      if (event.type === "swapped") {
        if (!player.calm) display.launcher.swappedAt = display.now;
        feedback.play(SOUNDS.swap);
      } else if (event.type === "fired") launch(event);
      else if (isNews(event)) showNews(duelMoment(), event);
      else changes.push(event);
    }
    if (changes.length === 0) return;
    const { flight } = display;
    const after = copyState(seat.state);
    if (flight) Object.assign(flight, { after, events: [...flight.events, ...changes] });
    else showChanges({ after, events: changes });
  }

  function swing(flight: Flight): void {
    const share = 1 - (flight.firedAt - display.now) / SWING_STEPS;
    display.launcher.aim = lerp(flight.swingsFrom, flight.aim, share * share * (3 - 2 * share));
    if (share === 1) release(flight);
  }

  function fly({ marks, path, firedAt, radiiPerStep }: Flight): void {
    const [mark] = marks;
    if ((display.now - firedAt) * radiiPerStep < mark) return;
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
      if (isBoardUnseen() && !seat.state.duel) hurry();
      else seat.act(shotAt(display.launcher.aim));
    },
    isOutOfTime: () => seat.state.duel !== undefined && ticksToSelfFire(seat.state.duel) === 1,
    swap: () => seat.act(SWAP),
    hint: () => aid?.hint(),
  });

  return {
    controls,
    show,
    firstMove: () => firstMove(seat.state, layout, player),
    Panel: aid?.Panel,
    dispose: aid?.dispose,
    layout(space) {
      layout = layOutIn(space);
      picture = createPicture(layout, wishes);
      return layout.field;
    },
    spritesAhead: () => [
      ...coloursOn(seat.state.board).flatMap(shotSprites),
      ...(seat.state.duel ? [...rackSprites(layout.wellWidth), ...perilSprites(layout.wellWidth)] : []),
    ],
    reset() {
      display = createDisplay(seat.state, Math.round(display.launcher.aim), isCalm);
      display.hasGuide = !seat.watching && (player.device === "keys" || player.device === "gamepad");
    },
    step() {
      display.now++;
      const { flight } = display;
      if (flight) (display.now <= flight.firedAt ? swing : fly)(flight);
      if (seat.state.duel) showTime(duelMoment());
      if (display.debris.length > 0) display.debris = display.debris.filter((debris) => !isGone(debris, display.now));
      display.effects.step();
    },
    draw: (painter, blend) => picture(painter, display, seat.state, blend),
    portFor(event): Point {
      const { board } = display.shown;
      const { origin, wellWidth, beamHeight } = layout;
      if (event?.type !== "sent") return { x: origin.x + wellWidth / 2, y: origin.y - beamHeight / 2 };
      return { x: origin.x + cellX(board, event.cell), y: origin.y + cellY(board, event.cell) };
    },
    isInDanger: () => isInDanger(seat.state),
    status: () => statusOf(display.shown),
  };
}
