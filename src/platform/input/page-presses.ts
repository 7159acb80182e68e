import { carryOver } from "./carry-over.ts";

const PRESSABLE = "button:enabled, a[href], label";

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Space and Enter work buttons and games alike, so they are the keys that can carry over. */
export const isConfirmKey = ({ key }: KeyboardEvent): boolean => key === " " || key === "Enter";

/** Stops keys, clicks and taps that were meant for an earlier screen, before anything else hears them. */
export function dropCarriedOverInput(): void {
  let lastPointer = "";

  function onKeyDown(event: KeyboardEvent): void {
    const { code: source, repeat, timeStamp: timeMs } = event;
    if (isConfirmKey(event) && carryOver.isCarriedOver({ source, kind: "button", timeMs, repeat })) swallow(event);
  }

  function onPointerDown(event: PointerEvent): void {
    const kind = event.pointerType === "mouse" ? "mouse" : "finger";
    const at = { x: event.clientX, y: event.clientY };
    lastPointer = kind;
    if (carryOver.isCarriedOver({ source: kind, kind, at, timeMs: event.timeStamp })) event.stopImmediatePropagation();
  }

  function onClick(event: MouseEvent): void {
    // The system counts a mouse's clicks by its owner's own setting. A click from a key or a screen reader has no count.
    const isSuspect = event.detail > (lastPointer === "mouse" ? 1 : 0);
    if (isSuspect && lastPointer && carryOver.isStale(lastPointer)) swallow(event);
    lastPointer = "";
  }

  /** The second half of a double click would select the new screen's text. */
  function onMouseDown(event: MouseEvent): void {
    if (event.detail > 1 && carryOver.isStale("mouse")) event.preventDefault();
  }

  addEventListener("keydown", onKeyDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("click", onClick, true);
}

/** Browsers send no click for a tap while another finger is down, so this sends it. */
export function clickWithAnyFinger(): void {
  const fingers = new Map<number, { pressed: Element | null; hasCompany: boolean }>();
  let clicked: Element | undefined;

  function onPointerDown({ pointerId, pointerType, isPrimary, target }: PointerEvent): void {
    clicked = undefined;
    if (pointerType !== "touch") return;
    if (isPrimary) fingers.clear();
    for (const finger of fingers.values()) finger.hasCompany = true;
    fingers.set(pointerId, { pressed: (target as Element).closest(PRESSABLE), hasCompany: !isPrimary });
  }

  function onPointerUp({ pointerId, clientX, clientY }: PointerEvent): void {
    const { pressed, hasCompany } = fingers.get(pointerId) ?? {};
    fingers.delete(pointerId);
    if (!hasCompany || !pressed?.contains(document.elementFromPoint(clientX, clientY))) return;
    pressed.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    clicked = pressed;
  }

  // Should a browser send its own click after all, the button still works once.
  function onClick(event: MouseEvent): void {
    if (event.detail > 0 && clicked?.contains(event.target as Node)) swallow(event);
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("click", onClick, true);
}
