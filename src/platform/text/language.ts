import { computed, type Signal, signal } from "@preact/signals";

/** One wording for each of the language's plural forms, chosen by `{count}`. */
export type Plural = Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }>;

/** A whole sentence or label, with blanks such as `{score}`. */
export type Message = string | Plural;

export interface Language {
  /** The BCP 47 tag of its words, such as `es`. */
  tag: string;
  /** The tag that numbers, dates and plurals follow, such as `es-MX`. */
  locale: string;
  /** `key` is a catalogue's name and the path within it, such as `blitz.endings.cleared`. */
  translate(key: string, english: Message): Message;
}

export const ENGLISH: Language = { tag: "en", locale: "en-GB", translate: (_key, english) => english };

/** Whatever words something while it renders is rendered again when this changes. */
export const language: Signal<Language> = signal(ENGLISH);

/** Starting a formatter is slow, so each is made on first use and kept. */
function formatter<Formatter>(make: (locale: string) => Formatter): () => Formatter {
  const made = computed(() => make(language.value.locale));
  return () => made.value;
}

const numbers = formatter((locale) => new Intl.NumberFormat(locale));
const percentages = formatter((locale) => new Intl.NumberFormat(locale, { style: "percent" }));
const plurals = formatter((locale) => new Intl.PluralRules(locale));
/** No style of list is plain commas in every language, but each begins with its comma. */
const comma = formatter((locale) => new Intl.ListFormat(locale).formatToParts(["a", "b", "c"])[1].value);

export const numberText = (value: number): string => numbers().format(value);

export const percentText = (percent: number): string => percentages().format(percent / 100);

/** Details in a row, such as "2 Jan 2027, level 3". Those that do not apply are left out. */
export function listText(details: readonly (string | 0 | false | undefined)[]): string {
  const given = details.filter(Boolean);
  // Home has only lists of one, and so starts no formatter for them.
  return given.join(given.length > 1 ? comma() : "");
}

function datePart(parts: Intl.DateTimeFormatOptions): (day: string) => string {
  const made = formatter((locale) => new Intl.DateTimeFormat(locale, { ...parts, timeZone: "UTC" }));
  return (day) => made().format(new Date(day));
}

/** A calendar date such as `2027-01-02`, as "2 Jan 2027", "2 Jan", "January 2027" and "Sat". */
export const dayText = datePart({ dateStyle: "medium" });
export const shortDayText = datePart({ day: "numeric", month: "short" });
export const monthText = datePart({ month: "long", year: "numeric" });
export const weekdayText = datePart({ weekday: "short" });

export const pluralForm = (count: number): Intl.LDMLPluralRule => plurals().select(count);

/** Whole sentences one after another, less those that do not apply. A full-width stop brings its own space. */
export const inTurn = (...sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).reduce<string>((said, next) => said + (/(^|[。！？：])$/.test(said) ? "" : " ") + next, "");

/** Whole seconds as on a stopwatch, such as "2:05". */
export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
