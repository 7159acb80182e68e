// `#translations` in a built page, where each lies packed in two elements of its own until it is chosen.
import { isAtHome } from "../platform/packing/lines.ts";
import { unpackTranslation } from "../platform/packing/unpack-translation.ts";
import { inSlices } from "../platform/slices.ts";
import { englishMessages } from "../platform/text/catalogue.ts";
import type { Language } from "../platform/text/language.ts";

const SLICE_MS = 8;

const BLOCKS = [...document.querySelectorAll<HTMLScriptElement>("script[lang]")];

export const TAGS: readonly string[] = [...new Set(BLOCKS.map(({ lang }) => lang))];

/** Home's words are ready at once, and the rest are unpacked between frames, or when they are asked for. */
export async function loadTranslator(tag: string, catalogued: Promise<unknown>): Promise<Language["translate"]> {
  const [rest, home] = BLOCKS.filter(({ lang }) => lang === tag).map(({ text }) => text);
  const { translate, steps } = unpackTranslation({ homeLines: JSON.parse(home), rest }, englishMessages);
  // They are packed against all of the English, and cannot be read by a part of it.
  let hasAllEnglish = false;
  catalogued.then(() => {
    hasAllEnglish = true;
    requestAnimationFrame(() => inSlices(steps, SLICE_MS));
  });
  return (key, english) => (hasAllEnglish || isAtHome([key, english]) ? translate(key, english) : english);
}
