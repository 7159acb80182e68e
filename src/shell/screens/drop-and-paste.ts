import { signal } from "@preact/signals";

/** The latest file that was dropped on the page, or text that was pasted outside a text box. */
export const droppedOrPasted = signal<File | { pasted: string }>();

function onDragOver(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  // Left to itself, the browser would leave the arcade to show the file.
  event.preventDefault();
  droppedOrPasted.value = file;
}

function onPaste({ target, clipboardData }: ClipboardEvent): void {
  const isTyping =
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
  const pasted = clipboardData?.getData("text");
  if (pasted && !isTyping) droppedOrPasted.value = { pasted };
}

export function catchDropsAndPastes(): void {
  addEventListener("dragover", onDragOver);
  addEventListener("drop", onDrop);
  addEventListener("paste", onPaste);
}
