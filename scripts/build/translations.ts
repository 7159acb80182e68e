import type { Plugin } from "vite";
import { atHome } from "../../src/platform/packing/lines.ts";
import { type Messages, translatorOf } from "../../src/platform/text/catalogue.ts";
import type { Message } from "../../src/platform/text/language.ts";
import { readTranslations } from "../languages/sources.ts";
import { compile } from "./output.ts";
import { packTranslation } from "./packing/pack-translation.ts";

const TEXT_MODULE = /\/src\/.*\/text\/[\w-]+\.ts$/;
const ENTRY = "catalogues";

/** The English messages of a page that is made of these modules, found by running its catalogues and no others. */
async function englishIn(sources: string[]): Promise<ReadonlyMap<string, Message>> {
  const imports = sources.filter((path) => TEXT_MODULE.test(path)).map((path) => `import ${JSON.stringify(path)};`);
  const source = `${imports.join("")} export { englishMessages } from "/src/platform/text/catalogue.ts";`;
  const entry: Plugin = {
    name: ENTRY,
    resolveId: { filter: { id: new RegExp(`${ENTRY}$`) }, handler: () => ENTRY },
    load: { filter: { id: new RegExp(`^${ENTRY}$`) }, handler: () => source },
  };
  const [{ code }] = await compile({ plugins: [entry], ssr: { noExternal: true }, build: { ssr: ENTRY } });
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).englishMessages;
}

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** In ASCII, because one wider character has the browser hold and read the page at two bytes a character. */
const blockOf = (tag: string, text: string): string =>
  `  <script type="text/plain" lang="${tag}">${text.replace(/<|[^ -~]/g, escaped)}</script>\n  `;

/** Adds each translation of what a page says, where `src/languages/packed.ts` finds it. */
export async function withTranslations(html: string, sources: string[], homeSources: string[]): Promise<string> {
  const english = await englishIn(sources);
  const known = await englishIn(homeSources);
  // Home's lines are told apart only by their order, so one unknown message would shift the others.
  const [unknown] = atHome(english).find(([key]) => !known.has(key)) ?? [];
  if (unknown) throw new Error(`AT_HOME takes in ${unknown}, but home does not import its catalogue.`);
  const packed = [...readTranslations()].map(([tag, messages]) => ({
    tag,
    ...packTranslation(translatorOf(messages as Messages), english),
  }));
  // Words lie beside words, and base64 beside base64, where gzip does better with both.
  const blocks = [
    ...packed.map(({ tag, rest }) => blockOf(tag, rest)),
    ...packed.map(({ tag, homeLines }) => blockOf(tag, JSON.stringify(homeLines))),
  ];
  const end = html.lastIndexOf("</body>");
  return html.slice(0, end) + blocks.join("") + html.slice(end);
}
