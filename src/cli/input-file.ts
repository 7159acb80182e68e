import { createReadStream } from "node:fs";
import { InputError } from "../core/input-error.ts";
import { decodeText, refuseIfTooLarge } from "../platform/files.ts";
import { UsageError } from "./usage-error.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** The text of a file, or of standard input for `-`. Counted as it arrives, since a pipe has no size to ask for. */
export async function readInputFile(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      bytes += chunk.length;
      refuseIfTooLarge(bytes);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw error instanceof InputError ? error : new UsageError(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
  return decodeText(Buffer.concat(chunks), path === "-" ? "Standard input" : path);
}
