import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { carryOver } from "../input/carry-over.ts";
import { common } from "../text/en.ts";
import { IconButton } from "./button.tsx";
import { ICONS } from "./icon.tsx";

interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** Called for Esc, the gamepad's back button and the close button. */
  onClose(): void;
  /** A card has a centred title and no close button: its own buttons lead on. */
  card?: boolean;
  /** It opens by itself in the midst of play, so it takes no press until the player's hands have come to rest. */
  unasked?: boolean;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, children, onClose, card, unasked }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    function open(): void {
      dialog.showModal();
      dialog.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    }
    // Laying it out takes as long as making it, and a scene may still be moving. So each has a task of its own.
    const timer = unasked ? setTimeout(open) : undefined;
    if (!unasked) open();
    carryOver.changeScreen();
    return () => {
      clearTimeout(timer);
      // Closing before it leaves the page hands the focus back to where it came from.
      dialog.close();
      carryOver.changeScreen();
    };
  }, []);

  useLayoutEffect(() => {
    if (!unasked) return;
    const { style } = ref.current as HTMLDialogElement;
    style.pointerEvents = "none";
    return carryOver.awaitLull(() => style.removeProperty("pointer-events"));
  }, []);

  function dismiss(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    onClose();
  }

  // A file picker that is closed without a choice sends its own `cancel` up through the dialog.
  function onCancel(event: Event): void {
    if (event.target === event.currentTarget) dismiss(event);
  }

  // Esc is taken as a key: left to the browser, a second press would close the dialog whatever `onClose` decides.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    if (event.repeat) event.preventDefault();
    else dismiss(event);
  }

  return (
    <dialog
      ref={ref}
      class={card ? "card" : "sheet"}
      aria-labelledby={titleId}
      onCancel={onCancel}
      onKeyDown={onKeyDown}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        {!card && <IconButton icon={ICONS.close} label={common.close()} onClick={onClose} />}
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}
