import type { Rolldown } from "vite";
import { compileScript, type Output } from "./output.ts";

/** A page's scripts, in their order: its loader, home, and the rest as text. */
export const SCRIPTS =
  /<script type="module" data-loader>.*?<\/script><script type="module">(.*?)<\/script><script type="text\/plain" data-rest>(.*?)<\/script>/s;

const IMPORT = /^import ?\{([^}]*)\} ?from ?"[^"]+";/;
const EXPORT = /export ?\{([^}]*)\};?\s*$/;
const DYNAMIC_IMPORT = /import\([`"]\.\/rest-[\w-]+\.js[`"]\)/;

function found(code: string, pattern: RegExp): RegExpExecArray {
  const match = pattern.exec(code);
  if (!match) throw new Error(`A part of the page has nothing like ${pattern}.`);
  return match;
}

const replaced = (code: string, pattern: RegExp, by: (names: string) => string): string =>
  code.replace(pattern, () => by(found(code, pattern)[1]));

const asObject = (exported: string): string => `{${exported.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}}`;
const asPattern = (imported: string): string => `{${imported.replaceAll(" as ", ":")}}`;
const inline = (code: string): string => code.replace(/<(\/script|!--)/g, "\\x3C$1");

/**
 * Puts the two chunks in place of the page's `<script src>`, linked by `src/shell/loaders/parts.ts`. What the first
 * exports is handed over by value, so the rest cannot follow an exported `let`.
 */
export async function withParts(html: string, output: Output): Promise<string> {
  const chunks = output.filter((file): file is Rolldown.OutputChunk => file.type === "chunk");
  const [entry, imported] = chunks.toSorted((a, b) => Number(b.isEntry) - Number(a.isEntry)).map(({ code }) => code);
  if (chunks.length !== 2) throw new Error(`A page has two parts, not ${chunks.map(({ fileName }) => fileName)}.`);

  const shared = asObject(found(entry, EXPORT)[1]);
  // In a function at the top level, where no local name hides one of them.
  const exporting = replaced(entry, EXPORT, () => `function $importRest(){return pageParts.importRest(${shared})}`);
  const first = replaced(exporting, DYNAMIC_IMPORT, () => "$importRest()");
  const importing = replaced(imported, IMPORT, (names) => `const${asPattern(names)}=pageParts.first;`);
  const rest = replaced(importing, EXPORT, (names) => `pageParts.exportRest(${asObject(names)})`);
  const scripts = [
    `<script type="module" data-loader>${await compileScript("src/shell/loaders/plain.ts")}</script>`,
    `<script type="module">${inline(first)}</script>`,
    `<script type="text/plain" data-rest>${inline(rest)}</script>`,
  ];
  return replaced(html, /<script type="module"[^>]*><\/script>/, () => scripts.join(""));
}
