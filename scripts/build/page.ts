import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defaultClientConditions, type Plugin } from "vite";
import { withPngIcon } from "./artwork.ts";
import { withSlimFonts } from "./fonts.ts";
import { fontNotices, LIST_LICENCES, type Notices, noticesIn, noticeText, ownNotice } from "./notices.ts";
import { compile, KEEP_CONSTANTS, type Output, ROOT, textOf, writeToDist } from "./output.ts";
import { NO_PRELOADING, withParts } from "./parts.ts";
import { policyFor, withPolicy } from "./policy.ts";
import { withTranslations } from "./translations.ts";

const GAMES = join(ROOT, "src/games");

/** Everything in one file, before it has a policy. */
export interface Page {
  html: string;
  hasRelay: boolean;
  notices: Notices;
  /** The paths of the modules that went into it. */
  sources: string[];
  /** Those of them that are in its first part. */
  homeSources: string[];
}

/** Narrows the patterns by which `src/games/*.ts` find the games. */
const onlyGame = (route: string): Plugin => ({
  name: "only-game",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/games\/[^/]+\.ts$/ },
    handler: (code) => code.replaceAll('"./*/', `"./${route}/`),
  },
});

const ALL_INLINE = {
  assetsInlineLimit: Infinity,
  assetsDir: "",
  chunkSizeWarningLimit: Infinity,
  cssCodeSplit: false,
  modulePreload: false,
} as const;

const withStyle = (html: string, output: Output): string =>
  html.replace(
    /<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/,
    (_, name) => `<style>${textOf(output, name).trim()}</style>`,
  );

interface PageChoices {
  /** One game alone. */
  route?: string;
  hasRelay?: boolean;
  plugins?: Plugin[];
}

/** A page in English alone. The conditions choose among the `imports` of package.json. */
export async function bundlePage({ route, hasRelay = false, plugins = [] }: PageChoices = {}): Promise<Page> {
  const output = await compile({
    plugins: [plugins, route ? onlyGame(route) : [], NO_PRELOADING],
    resolve: { conditions: [...defaultClientConditions, "built", ...(hasRelay ? [] : ["no-relay"])] },
    // A worker that imports a constant from beside a schema need not carry Valibot.
    worker: { rolldownOptions: { treeshake: { manualPureFunctions: ["v"] }, output: KEEP_CONSTANTS } },
    base: "./",
    build: { ...LIST_LICENCES, ...ALL_INLINE },
  });
  const html = await withParts(withStyle(textOf(output, "index.html"), output), output);
  return {
    html: await withPngIcon(await withSlimFonts(html)),
    hasRelay,
    notices: { ...noticesIn(output), ...(await fontNotices()) },
    sources: output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])),
    homeSources: output.flatMap((file) => (file.type === "chunk" && file.isEntry ? file.moduleIds : [])),
  };
}

export async function compilePage(choices?: PageChoices): Promise<Page> {
  const page = await bundlePage(choices);
  return { ...page, html: await withTranslations(page.html, page.sources, page.homeSources) };
}

/** A page is passed around alone, so it carries the licences of what it holds. */
export async function sealPage({ html, notices }: Page, policy = policyFor(html)): Promise<string> {
  return `${withPolicy(html, policy)}<!--\n${noticeText({ ...(await ownNotice()), ...notices })}-->\n`;
}

export async function buildGamePages(): Promise<void> {
  const routes = readdirSync(GAMES).filter((name) => existsSync(join(GAMES, name, "game.ts")));
  for (const route of routes) await writeToDist(`${route}.html`, await sealPage(await compilePage({ route })));
}
