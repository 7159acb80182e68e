import type { Note } from "../rules/file/board-file.ts";
import { text } from "./en.ts";

export const noteText = (note: Note): string =>
  note.id === "firstOfSeveral" ? text.notes.firstOfSeveral({ boards: String(note.boards) }) : text.notes[note.id]();
