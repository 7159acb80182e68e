import type { Message, Plural } from "../text/language.ts";

// A translation is packed without its keys, as one line for each English message, in an order that both ends work out.
// In a line, a control character stands for each blank, and another starts each plural form.

const FORMS: readonly Intl.LDMLPluralRule[] = ["zero", "one", "two", "few", "many", "other"];
const FIRST_FORM_MARK = 1;
const FIRST_BLANK_MARK = 14;
const BLANK = /\{\w+\}/g;

/** What home says. One that is left out here shows in English at first. */
const AT_HOME = [
  /^(?!room\.)\w+\.(title|tagline|(sprint\.)?twists\.\w+\.name)$/,
  /^shell\.(home\.|buttons\.(play|continue|settings)$|figures\.best(Of|With))/,
  /^daily\.(numbered|button|today|streak|medals\.|underWay|practiceOnly|calendarAndFriends|summary\.open)/,
  /^common\.stars\./,
];

export type Entry = [key: string, english: Message];

export const isAtHome = ([key]: Entry): boolean => AT_HOME.some((pattern) => pattern.test(key));

/** The shortest first, whose words the longer ones go on to use. */
const inOrder = (entries: Entry[]): Entry[] =>
  entries.sort((a, b) => wordingOf(a[1]).length - wordingOf(b[1]).length || (a[0] < b[0] ? -1 : 1));

export const atHome = (english: ReadonlyMap<string, Message>): Entry[] => inOrder([...english].filter(isAtHome));

export const pastHome = (english: ReadonlyMap<string, Message>): Entry[] =>
  inOrder([...english].filter((entry) => !isAtHome(entry)));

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
