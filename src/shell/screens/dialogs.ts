import { type ReadonlySignal, signal } from "@preact/signals";
import type { JSX } from "preact";

const open = signal<JSX.Element>();

/** The one dialog that lies over whichever screen is showing. */
export const dialog: ReadonlySignal<JSX.Element | undefined> = open;

export function openDialog(element: JSX.Element): void {
  open.value = element;
}

export function closeDialog(): void {
  open.value = undefined;
}
