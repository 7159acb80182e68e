import type { Note } from "../rules/file/written-board.ts";
import { text } from "./en.ts";

export function noteText(note: Note): string {
  if (note.id === "firstOfSeveral") return text.notes.firstOfSeveral({ boards: String(note.boards) });
  if (note.id === "joinedOverGap") return text.notes.joinedOverGap({ line: String(note.line) });
  return text.notes[note.id]();
}
