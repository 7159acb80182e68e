import { FLIGHT_TICKS } from "../../../core/match/deliveries.ts";
import type { Attack } from "../../../core/match/moves.ts";
import { clamp, range } from "../../../core/numbers.ts";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { type Point, TURN } from "../../../platform/drawing/geometry.ts";
import { isUpsideDown, seatElement } from "../../play/match/match-input.ts";
import type { Table } from "../../play/match/table.ts";
import { matchText } from "../../text/match.ts";
import { seatColours } from "./face.tsx";

const FLIGHT_MS = (FLIGHT_TICKS / TICKS_PER_SECOND) * 1000;
const BURST_MS = 220;
/** An attack of this much is drawn at twice the size of the least. */
const HUGE_AMOUNT = 12;
/** How far its path bows, as a share of its length. */
const BOW = 0.14;
const WAYPOINTS = 8;

/** Where in the window a seat's attack sets off from, or without an event where one arrives. */
function portOf(whole: HTMLElement, table: Table, seat: number, event?: unknown): Point {
  const { stage } = table.placeOf(seat);
  const element = seatElement(whole, seat);
  const box = (element.querySelector(".field > canvas") as HTMLElement).getBoundingClientRect();
  const { width, height } = stage.fieldSize();
  const { x, y } = stage.scene.portFor?.(event) ?? { x: width / 2, y: 0 };
  const turn = (share: number): number => (isUpsideDown(element) ? 1 - share : share);
  return { x: box.left + turn(x / width) * box.width, y: box.top + turn(y / height) * box.height };
}

/** A curve that bows to one side, and upwards where it can. */
function waypoints(from: Point, to: Point): Point[] {
  const side = to.x >= from.x ? 1 : -1;
  return range(WAYPOINTS + 1).map((index) => {
    const along = index / WAYPOINTS;
    const bow = side * BOW * 4 * along * (1 - along);
    const y = from.y + (to.y - from.y) * along - (to.x - from.x) * bow;
    return { x: from.x + (to.x - from.x) * along + (to.y - from.y) * bow, y: Math.max(y, Math.min(from.y, to.y, 24)) };
  });
}

const headingOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/**
 * Flies a comet from one field to the other. The compositor moves it, so neither canvas is repainted.
 * Head and tail are one element, because each that moves costs a style update a frame.
 */
export function flyAttack(whole: HTMLElement, sky: HTMLElement, table: Table, attack: Attack): void {
  const path = waypoints(portOf(whole, table, attack.from, attack.event), portOf(whole, table, attack.to));
  const size = 1 + clamp((attack.amount - 1) / HUGE_AMOUNT, 0, 1);
  const upright = isUpsideDown(seatElement(whole, attack.to)) ? TURN / 2 : 0;
  const course = headingOf(path[0], path[WAYPOINTS]);
  const duration = FLIGHT_MS + BURST_MS;

  /** It leans into the curve, so that its tail lies along the way that it came. */
  function poseAt(index: number, scale: number): string {
    const { x, y } = path[index];
    const heading = headingOf(path[Math.max(0, index - 1)], path[Math.min(WAYPOINTS, index + 1)]);
    return `translate(${x}px,${y}px) rotate(${upright + Math.sin(heading - course)}rad) scale(${scale})`;
  }

  const comet = sky.appendChild(document.createElement("span"));
  const looks = { ...seatColours(attack.from), "--course": `${course - upright}rad` };
  for (const [name, value] of Object.entries(looks)) comet.style.setProperty(name, value);
  comet.textContent = matchText.play.sent({ count: attack.amount });
  const flight = path.map((_, index) => ({
    transform: poseAt(index, index === 0 ? size / 2 : size),
    opacity: 1,
    offset: ((index / WAYPOINTS) * FLIGHT_MS) / duration,
  }));
  const burst = { transform: poseAt(WAYPOINTS, 1.8 * size), opacity: 0 };
  comet.animate([...flight, burst], duration).onfinish = () => comet.remove();
}
