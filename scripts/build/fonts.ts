import subsetFont from "subset-font";
import { readTranslations } from "../languages/sources.ts";

const charactersIn = (first: number, last: number): string =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** ASCII, the accented letters of Latin-1, common signs, and all that a translation uses. Anything else is shown in the system's font. */
const CHARACTERS = `${charactersIn(0x20, 0x7e)}${charactersIn(0xc0, 0xff)}\u00a0°·…−–—‘’“”²↑↓${JSON.stringify([...readTranslations()])}`;
const INLINE_FONT = /(?<=data:font\/woff2;base64,)[\w+/=]+/g;

/** Every page of a build holds the same fonts. */
const slimmed = new Map<string, string>();

async function slim(base64: string): Promise<string> {
  const options = { noHinting: true, keepFeatures: ["kern", "tnum"], dropTables: ["STAT"] };
  return (await subsetFont(Buffer.from(base64, "base64"), CHARACTERS, options)).toString("base64");
}

/** Cuts a page's inline fonts down to what it shows, which nearly halves them. */
export async function withSlimFonts(html: string): Promise<string> {
  for (const [font] of html.matchAll(INLINE_FONT)) if (!slimmed.has(font)) slimmed.set(font, await slim(font));
  return html.replace(INLINE_FONT, (font) => slimmed.get(font) as string);
}
