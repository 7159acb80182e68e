import { range } from "../../src/core/numbers.ts";
import type { Message } from "../../src/platform/text/language.ts";

const BLANK = /\{\w+\}/g;
const COUNT = "{count}";
/** Far enough to meet every plural form but that of whole millions, which may fall back on `other`. */
const COUNTS = range(200);

const isGroup = (entry: unknown): entry is Record<string, unknown> => typeof entry === "object" && entry !== null;

const blanksIn = (wording: string): string[] => wording.match(BLANK) ?? [];

function faultsInWording(wording: unknown, needed: string[], allowed: string[]): string[] {
  if (typeof wording !== "string") return ["is not text"];
  if (wording.trim() === "") return ["is empty"];
  const blanks = blanksIn(wording);
  return [
    ...needed.filter((blank) => !blanks.includes(blank)).map((blank) => `lacks the blank ${blank}`),
    ...blanks.filter((blank) => !allowed.includes(blank)).map((blank) => `has the unknown blank ${blank}`),
    ...(/[{}]/.test(wording.replace(BLANK, "")) ? ["has a stray brace"] : []),
  ];
}

/** Each of a language's plural forms, with the counts that take it. */
function formsOf(tag: string): Map<string, number[]> {
  const rules = new Intl.PluralRules(tag);
  const forms = COUNTS.map((count) => rules.select(count));
  const { pluralCategories } = rules.resolvedOptions();
  return new Map(pluralCategories.map((form) => [form, COUNTS.filter((count) => forms[count] === form)]));
}

function faultsInMessage(entry: unknown, english: Message, forms: Map<string, number[]>): string[] {
  const isPlural = typeof english !== "string";
  const needed = blanksIn(isPlural ? english.other : english);
  const allowed = isPlural ? [...needed, COUNT] : needed;
  if (!isGroup(entry)) {
    return isPlural && forms.size > 1 ? ["needs plural forms"] : faultsInWording(entry, needed, allowed);
  }
  if (!allowed.includes(COUNT)) return [`has plural forms, but no ${COUNT} to choose by`];

  const missing = [...forms].filter(([form, counts]) => !(form in entry) && (form === "other" || counts.length > 0));
  const inForms = Object.entries(entry).flatMap(([form, wording]) => {
    const counts = forms.get(form);
    if (!counts) return [`has the plural form "${form}", which the language lacks`];
    // "A shot" will do for 1, but not where the same form serves 21.
    const maySpellOut = counts.at(-1) === 1;
    const blanks = needed.filter((blank) => blank !== COUNT || !maySpellOut);
    return faultsInWording(wording, blanks, allowed).map((fault) => `${fault} in the form "${form}"`);
  });
  return [...missing.map(([form]) => `lacks the plural form "${form}"`), ...inForms];
}

/** One line for each message of a translation that is missing, extra or ill-formed. */
export function faultsIn(tag: string, messages: unknown, english: ReadonlyMap<string, Message>): string[] {
  const found = new Map<string, unknown>();
  function gather(entry: unknown, path: string[]): void {
    const key = path.join(".");
    if (english.has(key) || !isGroup(entry)) found.set(key, entry);
    // The page would not find a key that is written with dots.
    else for (const [name, inner] of Object.entries(entry)) gather(inner, [...path, name.replaceAll(".", "\\.")]);
  }
  gather(messages, []);
  const forms = formsOf(tag);
  return [...new Set([...english.keys(), ...found.keys()])].flatMap((key) => {
    const original = english.get(key);
    if (original === undefined) return [`${key} is not an English message`];
    if (!found.has(key)) return [`${key} is missing`];
    return faultsInMessage(found.get(key), original, forms).map((fault) => `${key} ${fault}`);
  });
}

/** A catalogue that no translation has begun, such as a new game's, stays English for everybody. */
export function faultsInAll(
  translations: ReadonlyMap<string, object>,
  english: ReadonlyMap<string, Message>,
): string[] {
  const begun = new Set([...translations.values()].flatMap(Object.keys));
  const wanted = new Map([...english].filter(([key]) => begun.has(key.split(".")[0])));
  return [...translations].flatMap(([tag, messages]) =>
    faultsIn(tag, messages, wanted).map((fault) => `src/languages/${tag}.json: ${fault}`),
  );
}
