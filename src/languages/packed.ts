// `#translations` in a built page, where each lies packed in an element of its own until it is chosen.
import { unpackTranslation } from "../platform/packing/unpack-translation.ts";
import { inSlices } from "../platform/slices.ts";
import { englishMessages } from "../platform/text/catalogue.ts";
import type { Language } from "../platform/text/language.ts";

const SLICE_MS = 8;

const BLOCKS = [...document.querySelectorAll<HTMLScriptElement>("script[lang]")];

export const TAGS: readonly string[] = BLOCKS.map(({ lang }) => lang);

/** The first screen unpacks as much as it says, and the rest follows between frames. */
export async function loadTranslator(tag: string): Promise<Language["translate"]> {
  const { translate, steps } = unpackTranslation(BLOCKS[TAGS.indexOf(tag)].text, englishMessages);
  requestAnimationFrame(() => inSlices(steps, SLICE_MS));
  return translate;
}
