import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { problem } from "../core/problems.ts";

/** Above any backup, which is the largest file that Popcade reads. Each format also has a limit of its own. */
export const MAX_FILE_BYTES = 16_000_000;

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw problem("fileTooLarge", { megabytes: MAX_FILE_BYTES / 1e6 });
}

/** Bytes in an older encoding are refused: which one it is could only be guessed. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw problem("notUnicode", { name });
  }
}

export async function readText(file: File): Promise<string> {
  refuseIfTooLarge(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw problem("fileUnreadable", { name: file.name });
  });
  return decodeText(new Uint8Array(bytes), file.name);
}

/** Hands a text file to the browser's downloads. */
export function saveText(fileName: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = fileName;
  link.click();
  // The download has to begin before its address goes.
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

/** The one way to copy on plain HTTP, where a page has no `navigator.clipboard`. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  // Nothing outside an open dialog can be selected.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/** Resolves to false where the browser does not allow it. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}
