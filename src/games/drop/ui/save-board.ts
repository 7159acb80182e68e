import { copyText, saveText } from "../../../platform/files.ts";
import { text } from "../text/en.ts";

export const saveBoard = (id: string): void => saveText(`bubble-drop-${id.slice(0, id.indexOf(":"))}.txt`, `${id}\n`);

/** Where the clipboard is closed to the page, the ID is saved as a file. Resolves to what to tell the player. */
export async function copyBoardId(id: string): Promise<string> {
  if (await copyText(id)) return text.files.copied();
  saveBoard(id);
  return text.files.saved();
}
