import type { Play } from "../src/core/play.ts";
import { randomBetween, randomFraction, randomStream } from "../src/core/random.ts";
import { ticksIn } from "../src/core/rules.ts";
import type { Point } from "../src/platform/drawing/geometry.ts";
import type { Controls, Pointer } from "../src/platform/input/controls.ts";

const REACH_SECONDS = { least: 0.2, most: 0.4 };
const CLICK_SECONDS = { least: 0.06, most: 0.12 };
/** A reach ends up to this share of its length short or long. */
const MISS_SHARE = 0.08;
/** In field units, each way. */
const TREMOR = 0.75;

/** Each file in `bench/hands` exports a list of these as `handPlays`. The file's name is the game's route. */
export interface HandPlay {
  name: string;
  /** Whether it is a daily, whose link must fit a chat message. */
  daily?: boolean;
  /** Plays one whole game through the game's real controls. It may add figures of its own. */
  play(seed: string): { play: Play; figures?: Record<string, number> };
}

export interface HandStyle {
  start: Point;
  /** Where to reach next; undefined to wait. */
  look(): Point | undefined;
  /** It holds the button down throughout, or clicks at the end of each reach. */
  button: "held" | "clicked";
}

/** The minimum-jerk curve, which is how people move an arm from one place to another. */
const smoothly = (share: number): number => share ** 3 * (10 - 15 * share + 6 * share * share);

/** A modelled hand on the mouse. Each `next()` sends one tick's input to the controls, and gives the pointer's place. */
export function* moveHand(seed: string, controls: Controls, { start, look, button }: HandStyle): Generator<Point> {
  const random = randomStream(seed, "hand");
  const wobble = (): number => 2 * randomFraction(random) - 1;
  const ticksOf = ({ least, most }: typeof REACH_SECONDS): number =>
    randomBetween(random, ticksIn(least), ticksIn(most));
  let place = start;
  let isDown = false;

  const pointerAt = (at: Point): Pointer => ({ ...at, id: 0, isMouse: true, screen: at });

  function report(): Point {
    const pointer = pointerAt({ x: place.x + TREMOR * wobble(), y: place.y + TREMOR * wobble() });
    if (isDown) controls.pointerMove?.(pointer);
    else controls.hover?.(pointer);
    return pointer;
  }

  function setButton(down: boolean): void {
    isDown = down;
    if (down) controls.pointerDown?.(pointerAt(place));
    else controls.pointerUp?.(pointerAt(place));
  }

  function* rest(ticks: number): Generator<Point> {
    for (let tick = 0; tick < ticks; tick++) yield report();
  }

  function* reach(to: Point): Generator<Point> {
    const from = place;
    const length = 1 + MISS_SHARE * wobble();
    const ticks = ticksOf(REACH_SECONDS);
    for (let tick = 1; tick <= ticks; tick++) {
      const share = length * smoothly(tick / ticks);
      place = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      yield report();
    }
  }

  if (button === "held") setButton(true);
  for (;;) {
    const target = look();
    yield* target ? reach(target) : rest(1);
    if (target && button === "clicked") {
      setButton(true);
      yield* rest(ticksOf(CLICK_SECONDS));
      setButton(false);
    }
  }
}
