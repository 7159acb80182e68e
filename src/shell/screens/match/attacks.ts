import { FLIGHT_TICKS } from "../../../core/match/deliveries.ts";
import type { Attack } from "../../../core/match/moves.ts";
import { clamp, range } from "../../../core/numbers.ts";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import { isUpsideDown, seatElement } from "../../play/match/match-input.ts";
import type { Table } from "../../play/match/table.ts";
import { matchText } from "../../text/match.ts";
import { seatColours } from "./face.tsx";

const FLIGHT_MS = (FLIGHT_TICKS / TICKS_PER_SECOND) * 1000;
const BURST_MS = 220;
const TRAIL_GAP_MS = 32;
/** Each ball costs a style update a frame. */
const MAX_TRAIL = 2;
/** An attack of this much is drawn at twice the size of the least. */
const HUGE_AMOUNT = 12;
/** How far its path bows, as a share of its length. */
const BOW = 0.22;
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

/** Flies a comet from one field to the other. The compositor moves it, so neither canvas is repainted. */
export function flyAttack(whole: HTMLElement, sky: HTMLElement, table: Table, attack: Attack): void {
  const path = waypoints(portOf(whole, table, attack.from, attack.event), portOf(whole, table, attack.to));
  const size = 1 + clamp((attack.amount - 1) / HUGE_AMOUNT, 0, 1);
  const turn = isUpsideDown(seatElement(whole, attack.to)) ? 180 : 0;
  const place = ({ x, y }: Point, scale: number): string =>
    `translate(${x}px,${y}px) rotate(${turn}deg) scale(${scale})`;
  const duration = FLIGHT_MS + BURST_MS;

  for (let rank = Math.min(attack.amount, MAX_TRAIL); rank >= 0; rank--) {
    const ball = sky.appendChild(document.createElement("span"));
    for (const [name, colour] of Object.entries(seatColours(attack.from))) ball.style.setProperty(name, colour);
    if (rank === 0) ball.textContent = matchText.play.sent({ count: attack.amount });
    const scale = rank === 0 ? size : size * (0.75 - 0.17 * rank);
    const flight = path.map((point, index) => ({
      transform: place(point, index === 0 ? scale / 2 : scale),
      opacity: 1,
      offset: ((index / WAYPOINTS) * FLIGHT_MS) / duration,
    }));
    const burst = { transform: place(path[WAYPOINTS], rank === 0 ? 1.8 * scale : 0), opacity: 0 };
    ball.animate([...flight, burst], { duration, delay: rank * TRAIL_GAP_MS }).onfinish = () => ball.remove();
  }
}
