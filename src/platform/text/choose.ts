import { ENGLISH, type Language } from "./language.ts";

const baseOf = (tag: string): string => tag.split("-")[0].toLowerCase();

const regionOf = (tag: string): string | undefined => /-([a-z]{2}|\d{3})\b/i.exec(tag)?.[1];

/**
 * The language to speak, of English and the translations' `tags`: the one that is `set`, or else the first of the
 * browser's `wishes` that there is in any variety. Numbers and dates follow the browser's region for that language.
 */
export function chooseLanguage(
  tags: readonly string[],
  set: string,
  wishes: readonly string[],
): Pick<Language, "tag" | "locale"> {
  const known = [ENGLISH.tag, ...tags];
  const nearest = (wish: string): string | undefined =>
    known.find((tag) => tag === wish) ?? known.find((tag) => baseOf(tag) === baseOf(wish));
  const tag = known.includes(set) ? set : wishes.map(nearest).find(Boolean);
  if (!tag || tag === ENGLISH.tag) return ENGLISH;
  const region = wishes
    .filter((wish) => nearest(wish) === tag)
    .map(regionOf)
    .find(Boolean);
  return { tag, locale: region ? new Intl.Locale(tag, { region }).baseName : tag };
}

/** What a language calls itself, as it would stand in a list. */
export function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) as string;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}
