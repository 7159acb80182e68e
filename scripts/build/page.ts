import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defaultClientConditions, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { withPngIcon } from "./artwork.ts";
import { withSlimFonts } from "./fonts.ts";
import { fontNotices, LIST_LICENCES, type Notices, noticesIn, noticeText, ownNotice } from "./notices.ts";
import { compile, KEEP_CONSTANTS, ROOT, textOf, writeToDist } from "./output.ts";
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

interface PageChoices {
  /** One game alone. */
  route?: string;
  hasRelay?: boolean;
  plugins?: Plugin[];
}

/** A page in English alone. The conditions choose among the `imports` of package.json. */
export async function bundlePage({ route, hasRelay = false, plugins = [] }: PageChoices = {}): Promise<Page> {
  const output = await compile({
    plugins: [plugins, route ? onlyGame(route) : [], viteSingleFile({ deleteInlinedFiles: false })],
    resolve: { conditions: [...defaultClientConditions, "built", ...(hasRelay ? [] : ["no-relay"])] },
    // A worker that imports a constant from beside a schema need not carry Valibot.
    worker: { rolldownOptions: { treeshake: { manualPureFunctions: ["v"] }, output: KEEP_CONSTANTS } },
    build: { ...LIST_LICENCES, modulePreload: false },
  });
  return {
    html: await withPngIcon(await withSlimFonts(textOf(output, "index.html"))),
    hasRelay,
    notices: { ...noticesIn(output), ...(await fontNotices()) },
    sources: output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])),
  };
}

export async function compilePage(choices?: PageChoices): Promise<Page> {
  const page = await bundlePage(choices);
  return { ...page, html: await withTranslations(page.html, page.sources) };
}

/** A page is passed around alone, so it carries the licences of what it holds. */
export async function sealPage({ html, notices }: Page, policy = policyFor(html)): Promise<string> {
  return `${withPolicy(html, policy)}<!--\n${noticeText({ ...(await ownNotice()), ...notices })}-->\n`;
}

export async function buildGamePages(): Promise<void> {
  const routes = readdirSync(GAMES).filter((name) => existsSync(join(GAMES, name, "game.ts")));
  for (const route of routes) await writeToDist(`${route}.html`, await sealPage(await compilePage({ route })));
}
