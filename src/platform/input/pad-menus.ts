import type { Point } from "../drawing/geometry.ts";
import { PAD } from "./controls.ts";

const DIRECTIONS: Readonly<Record<number, Point>> = {
  [PAD.up]: { x: 0, y: -1 },
  [PAD.down]: { x: 0, y: 1 },
  [PAD.left]: { x: -1, y: 0 },
  [PAD.right]: { x: 1, y: 0 },
};
const FOCUSABLE = "a[href], :is(button, input, select, textarea):enabled, [tabindex='0']:not([role=application])";
/** Being off to one side counts for this many times the distance ahead. */
const SIDEWAYS_COST = 4;
const SCROLL_PIXELS = 120;
const SLIDER_PRESSES = 20;

const gapBetween = (startA: number, endA: number, startB: number, endB: number): number =>
  Math.max(0, startB - endA, startA - endB);

/** How far `to` lies in a direction; infinite if it does not lie that way. */
function distanceTowards(from: DOMRect, to: DOMRect, direction: Point): number {
  const gapX = gapBetween(from.left, from.right, to.left, to.right);
  const gapY = gapBetween(from.top, from.bottom, to.top, to.bottom);
  const shiftX = to.x + to.width / 2 - (from.x + from.width / 2);
  const shiftY = to.y + to.height / 2 - (from.y + from.height / 2);
  const ahead = direction.x * shiftX + direction.y * shiftY;
  const [reachX, reachY] = [Math.max(from.width, to.width) / 2, Math.max(from.height, to.height) / 2];
  // A button that lies on a card is ahead as soon as it is past the card's middle.
  const liesOn = Math.abs(shiftX) < reachX && Math.abs(shiftY) < reachY;
  const reach = direction.x ? reachX : reachY;
  if (ahead < (liesOn ? 1 : reach)) return Number.POSITIVE_INFINITY;
  const [along, aside, offCentre] = direction.x ? [gapX, gapY, shiftY] : [gapY, gapX, shiftX];
  return along + SIDEWAYS_COST * aside + Math.abs(offCentre) / 100;
}

function moveFocus(scope: Element, focused: HTMLElement, direction: Point): void {
  const from = focused.getBoundingClientRect();
  const [nearest] = targetsIn(scope)
    .map((element) => ({ element, distance: distanceTowards(from, element.getBoundingClientRect(), direction) }))
    .filter(({ distance }) => Number.isFinite(distance))
    .sort((a, b) => a.distance - b.distance);
  if (nearest) nearest.element.focus();
  else scope.querySelector(".dialog-body, .page")?.scrollBy(0, direction.y * SCROLL_PIXELS);
}

function slide(slider: HTMLInputElement, sign: number): void {
  const steps = (Number(slider.max) - Number(slider.min)) / (Number(slider.step) || 1);
  slider.stepUp(sign * Math.max(1, Math.floor(steps / SLIDER_PRESSES)));
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A pad can neither open nor work a drop-down's list, so each press takes the next option. */
function chooseNext(select: HTMLSelectElement): void {
  select.selectedIndex = (select.selectedIndex + 1) % select.length;
  select.dispatchEvent(new Event("change", { bubbles: true }));
}

const targetsIn = (scope: Element): HTMLElement[] =>
  [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((element) => element.getClientRects().length > 0);

/** Works whichever dialog or page is on top with a gamepad button. */
export function steerMenus(button: number, repeat: boolean): void {
  const focused = document.activeElement as HTMLElement;
  const dialog = focused.closest("dialog") ?? [...document.querySelectorAll("dialog[open]")].at(-1);
  const scope = dialog ?? document.body;
  const direction = DIRECTIONS[button];
  if (repeat && !direction) return;

  if (button === PAD.back) {
    if (dialog) dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
    else document.querySelector<HTMLElement>("[data-back] button")?.click();
  } else if (!focused.matches(FOCUSABLE)) {
    (scope.querySelector<HTMLElement>(".primary:enabled, [data-first]") ?? targetsIn(scope)[0])?.focus();
  } else if (button === PAD.confirm || button === PAD.start) {
    if (focused instanceof HTMLSelectElement) chooseNext(focused);
    else focused.click();
  } else if (direction?.x && focused.matches("[type=range]")) {
    slide(focused as HTMLInputElement, direction.x);
  } else if (direction) {
    moveFocus(scope, focused, direction);
  }
}
