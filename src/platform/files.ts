import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { problem } from "../core/problems.ts";

/** Above any file but a backup. Each format also has a limit of its own. */
export const MAX_FILE_BYTES = 16_000_000;
/** About the longest text that a browser can hold, and so the longest that it can export. */
export const MAX_BACKUP_BYTES = 530_000_000;

export function refuseIfTooLarge(bytes: number, limit = MAX_FILE_BYTES): void {
  if (bytes > limit) throw problem("fileTooLarge", { megabytes: limit / 1e6 });
}

export const looksLikeBackup = (text: string): boolean => text.trimStart().startsWith("{");

/** Bytes in an older encoding are refused: which one it is could only be guessed. */
export function decodeText(bytes: Uint8Array, name: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw problem("notUnicode", { name });
  }
}

export async function readText(file: File): Promise<string> {
  async function bytesOf(part: Blob): Promise<Uint8Array> {
    const buffer = await part.arrayBuffer().catch(() => {
      throw problem("fileUnreadable", { name: file.name });
    });
    return new Uint8Array(buffer);
  }
  if (file.size > MAX_FILE_BYTES) {
    const start = await bytesOf(file.slice(0, 100));
    const isBackup = looksLikeBackup(new TextDecoder(getBOMEncoding(start) ?? "utf-8").decode(start));
    refuseIfTooLarge(file.size, isBackup ? MAX_BACKUP_BYTES : MAX_FILE_BYTES);
  }
  return decodeText(await bytesOf(file), file.name);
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

/** Offers text to the system's share sheet. */
export async function shareText(text: string): Promise<"sent" | "closed" | "failed"> {
  try {
    await navigator.share({ text });
    return "sent";
  } catch (error) {
    // Closing the sheet rejects too, and so does a second tap while it is open.
    return ["AbortError", "InvalidStateError"].includes((error as Error).name) ? "closed" : "failed";
  }
}
