import type { Point } from "../drawing/geometry.ts";
import type { Controls, Pointer } from "./controls.ts";

const PRIMARY_BUTTON = 0;
const PRIMARY_BUTTON_BIT = 1;

/** Chromium starts a fling after a quick swipe even where nothing scrolls, and spends the next tap on stopping it. */
export function preventFling(touchMove: Event): void {
  if (touchMove.cancelable) touchMove.preventDefault();
}

export interface PointerArea {
  element: HTMLElement;
  toField(clientX: number, clientY: number): Point;
  /** Called after each thing that the controls were told. */
  onInput(): void;
}

/** Feeds gestures to `controls` until `signal` aborts, which cancels any that are under way. */
export function listenToPointers(
  { element, toField, onInput }: PointerArea,
  controls: Controls,
  signal: AbortSignal,
): void {
  const down = new Map<number, Pointer>();

  function pointerOf(event: MouseEvent & Partial<PointerEvent>): Pointer {
    const { clientX, clientY, pointerId = 0, pointerType = "mouse" } = event;
    const screen = { x: clientX, y: clientY };
    return { ...toField(clientX, clientY), id: pointerId, isMouse: pointerType === "mouse", screen };
  }

  const isOnWidget = ({ target }: Event): boolean =>
    (target as Element).closest("button, input, label, a, dialog") !== null;

  function on<Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ): void {
    const listener = (event: HTMLElementEventMap[Name]): void => {
      handle(event);
      onInput();
    };
    element.addEventListener(name, listener, { signal, passive: false });
  }

  function release(event: PointerEvent): void {
    if (down.delete(event.pointerId)) controls.pointerUp?.(pointerOf(event));
  }

  function cancel(id: number): void {
    const pointer = down.get(id);
    down.delete(id);
    if (pointer) controls.pointerCancel?.(pointer);
  }

  on("pointerdown", (event) => {
    if (event.button !== PRIMARY_BUTTON || isOnWidget(event)) return;
    // With capture, a release outside the window still arrives. A scripted event has no pointer to capture.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    const pointer = pointerOf(event);
    down.set(pointer.id, pointer);
    controls.pointerDown?.(pointer);
  });
  on("pointermove", (event) => {
    const pointer = pointerOf(event);
    if (!down.has(pointer.id)) {
      if (event.pointerType !== "touch") controls.hover?.(pointer);
    } else if (event.button === PRIMARY_BUTTON && pointer.isMouse && !(event.buttons & PRIMARY_BUTTON_BIT)) {
      // Letting go of one button while another is held is reported as a move.
      release(event);
    } else {
      down.set(pointer.id, pointer);
      controls.pointerMove?.(pointer);
    }
  });
  on("pointerup", release);
  on("pointercancel", (event) => cancel(event.pointerId));
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch") controls.hover?.(undefined);
  });
  // No style keeps Safari's magnifier from a tap and hold. Widgets need their clicks, but for those that are held.
  on("touchstart", (event) => {
    const needsClick = isOnWidget(event) && !(event.target as Element).closest("[data-held]");
    if (event.cancelable && !needsClick) event.preventDefault();
  });
  on("touchmove", (event) => {
    if (!isOnWidget(event)) preventFling(event);
  });
  on("contextmenu", (event) => event.preventDefault());
  if (controls.wheel) {
    on("wheel", (event) => {
      event.preventDefault();
      controls.wheel?.(pointerOf(event), event.deltaY);
    });
  }
  signal.addEventListener("abort", () => {
    for (const id of [...down.keys()]) cancel(id);
  });
}
