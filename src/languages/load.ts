// `#translations` under `npm run dev`: the files as they are. A built page has `packed.ts` in its place.
import { type Messages, translatorOf } from "../platform/text/catalogue.ts";
import type { Language } from "../platform/text/language.ts";

const FILES = import.meta.glob<Messages>("./*.json", { import: "default" });

/** The BCP 47 tag of each translation, which is its file's name. */
export const TAGS: readonly string[] = Object.keys(FILES).map((path) => path.slice("./".length, -".json".length));

export const loadTranslator = async (tag: string, _catalogued: Promise<unknown>): Promise<Language["translate"]> =>
  translatorOf(await FILES[`./${tag}.json`]());
