import { readEnglish } from "../../scripts/languages/sources.ts";
import type { Messages } from "../../src/platform/text/catalogue.ts";

export const PSEUDO_TAG = "el";

const LETTERS = "αβψδεφγηιξκλμνοπϙρστθωςχυζ";

function respellLetter(letter: string): string {
  const lower = letter.toLowerCase();
  const greek = LETTERS[lower.charCodeAt(0) - "a".charCodeAt(0)];
  return letter === lower ? greek : greek.toUpperCase();
}

const respell = (wording: string): string =>
  wording.replace(/\{\w+\}|[a-z]/gi, (match) => (match.length > 1 ? match : respellLetter(match)));

/** English in Greek letters, as a translation's file would hold it. Any Latin letter on screen has missed the catalogues. */
export async function pseudoMessages(): Promise<Messages> {
  const messages = {};
  for (const [key, english] of await readEnglish()) {
    const path = key.split(".");
    const name = path.pop();
    let group = messages;
    for (const inner of path) group = group[inner] ??= {};
    group[name] = english;
  }
  return JSON.parse(JSON.stringify(messages, (_, entry) => (typeof entry === "string" ? respell(entry) : entry)));
}
