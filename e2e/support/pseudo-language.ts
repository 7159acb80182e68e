import type { Language } from "../../src/platform/text/language.ts";

const LETTERS = "αβψδεφγηιξκλμνοπϙρστθωςχυζ";

function respellLetter(letter: string): string {
  const lower = letter.toLowerCase();
  const greek = LETTERS[lower.charCodeAt(0) - "a".charCodeAt(0)];
  return letter === lower ? greek : greek.toUpperCase();
}

const respell = (wording: string): string =>
  wording.replace(/\{\w+\}|[a-z]/gi, (match) => (match.length > 1 ? match : respellLetter(match)));

/** English in Greek letters, so that any Latin letter on screen has missed the catalogues. */
export const language: Language = {
  locale: "el",
  translate(_key, english) {
    if (typeof english === "string") return respell(english);
    const forms = Object.entries(english).map(([form, wording]) => [form, respell(wording)]);
    return Object.fromEntries(forms);
  },
};
