import type { Message, Plural } from "../text/language.ts";

// A translation is packed without its keys, as one line for each English message, in an order that both ends work out.
// In a line, a control character stands for each blank, and another starts each plural form.

const FORMS: readonly Intl.LDMLPluralRule[] = ["zero", "one", "two", "few", "many", "other"];
const FIRST_FORM_MARK = 1;
const FIRST_BLANK_MARK = 14;
const BLANK = /\{\w+\}/g;

/** What home says. One that is left out here still shows, but only once all before it are unpacked. */
const AT_HOME = /^\w+\.(title|tagline|twists\.\w+\.name)$|^shell\.(home|buttons)\./;

/** Home's first, then the shortest, whose words the longer ones go on to use. */
export function inPackingOrder(english: ReadonlyMap<string, Message>): [key: string, english: Message][] {
  const ranked = [...english].map((entry) => {
    const [key, message] = entry;
    return { entry, key, rank: AT_HOME.test(key) ? 0 : wordingOf(message).length };
  });
  return ranked.sort((a, b) => a.rank - b.rank || (a.key < b.key ? -1 : 1)).map(({ entry }) => entry);
}

const wordingOf = (message: Message): string => (typeof message === "string" ? message : message.other);

const blanksOf = (english: Message): string[] => [...(wordingOf(english).match(BLANK) ?? []), "{count}"];

export function toLine(message: Message, english: Message): string {
  const blanks = blanksOf(english);
  const marked = (form: Intl.LDMLPluralRule, index: number, plural: Plural): string =>
    form in plural ? String.fromCharCode(FIRST_FORM_MARK + index) + plural[form] : "";
  const text =
    typeof message === "string" ? message : FORMS.map((form, index) => marked(form, index, message)).join("");
  return text.replace(BLANK, (blank) => String.fromCharCode(FIRST_BLANK_MARK + blanks.indexOf(blank)));
}

/** The line that a translation is foreseen from. */
export const englishLine = (english: Message): string => toLine(wordingOf(english), english);

export function fromLine(line: string, english: Message): Message {
  const blanks = blanksOf(english);
  const wordings: Record<string, string> = {};
  let form = "";
  for (const character of line) {
    const code = character.charCodeAt(0);
    if (FORMS[code - FIRST_FORM_MARK]) form = FORMS[code - FIRST_FORM_MARK];
    else wordings[form] = (wordings[form] ?? "") + (blanks[code - FIRST_BLANK_MARK] ?? character);
  }
  return form ? (wordings as Plural) : wordings[form];
}
