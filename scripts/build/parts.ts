import type { Plugin, Rolldown } from "vite";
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

/** Each `a as b` of a list as `[a, b]`. */
const pairsIn = (list: string): string[][] =>
  list.split(",").map((item) => [item.split(" as ")[0], item.split(" as ").at(-1) as string]);
const inline = (code: string): string => code.replace(/<(\/script|!--)/g, "\\x3C$1");

/**
 * Puts the two chunks in place of the page's `<script src>`, linked by `src/shell/loaders/parts.ts`. What the first
 * exports is handed over by value, so the rest cannot follow an exported `let`.
 */
export async function withParts(html: string, output: Output): Promise<string> {
  const chunks = output.filter((file): file is Rolldown.OutputChunk => file.type === "chunk");
  const [entry, imported] = chunks.toSorted((a, b) => Number(b.isEntry) - Number(a.isEntry)).map(({ code }) => code);
  if (chunks.length !== 2) throw new Error(`A page has two parts, not ${chunks.map(({ fileName }) => fileName)}.`);

  // By position, since names for them all would add a kilobyte.
  const exported = new Map(pairsIn(found(entry, EXPORT)[1]).map(([local, name]) => [name, local]));
  const wanted = pairsIn(found(imported, IMPORT)[1]);
  const shared = `[${wanted.map(([name]) => exported.get(name))}]`;
  // In a function at the top level, where no local name hides one of them.
  const exporting = replaced(entry, EXPORT, () => `function $importRest(){return pageParts.importRest(${shared})}`);
  const first = replaced(exporting, DYNAMIC_IMPORT, () => "$importRest()");
  const importing = replaced(imported, IMPORT, () => `const[${wanted.map(([, local]) => local)}]=pageParts.first;`);
  const rest = replaced(
    importing,
    EXPORT,
    (names) => `pageParts.exportRest({${pairsIn(names).map(([local, name]) => `${name}:${local}`)}})`,
  );
  const scripts = [
    `<script type="module" data-loader>${await compileScript("src/shell/loaders/plain.ts")}</script>`,
    `<script type="module">${inline(first)}</script>`,
    `<script type="text/plain" data-rest>${inline(rest)}</script>`,
  ];
  return replaced(html, /<script type="module"[^>]*><\/script>/, () => scripts.join(""));
}

/** Vite wraps each `import()` in code that fetches files ahead, and a page has none to fetch. */
export const NO_PRELOADING: Plugin = {
  name: "no-preloading",
  enforce: "pre",
  load: { filter: { id: /vite\/preload-helper/ }, handler: () => "export const __vitePreload = (load) => load();" },
};
