import { rm } from "node:fs/promises";
import { Argument, program } from "commander";
import { faultsInAll } from "../languages/check.ts";
import { readEnglish, readTranslations } from "../languages/sources.ts";
import { buildCli } from "./cli.ts";
import { relayFiles } from "./live.ts";
import { noticeText } from "./notices.ts";
import { DIST, writeToDist } from "./output.ts";
import { sealPacked } from "./packed-page.ts";
import { buildGamePages, compilePage } from "./page.ts";
import { type Files, siteFiles } from "./site.ts";

const PARTS = ["page", "games", "site", "live", "cli"];

async function writeFolder(folder: string, files: Files): Promise<void> {
  for (const [name, content] of Object.entries(files)) await writeToDist(`${folder}/${name}`, content);
}

async function build(asked: string[]): Promise<void> {
  const everything = asked.length === 0;
  const wants = (part: string): boolean => everything || asked.includes(part);
  const faults = faultsInAll(readTranslations(), await readEnglish());
  if (faults.length > 0) program.error(faults.join("\n"));
  if (everything) await rm(DIST, { recursive: true, force: true });

  const arcade = wants("page") || wants("site") ? await compilePage() : undefined;
  if (arcade && wants("page")) await writeToDist("popcade.html", await sealPacked(arcade));
  if (arcade && wants("site")) await writeFolder("site", await siteFiles(arcade, process.env.SITE_URL));
  const live = wants("site") || wants("live") ? await compilePage({ hasRelay: true }) : undefined;
  if (live) {
    await writeFolder("live", await relayFiles());
    await writeFolder("live/site", await siteFiles(live, process.env.SITE_URL));
  }
  if (wants("games")) await buildGamePages();
  const cliNotices = wants("cli") ? await buildCli() : {};
  if (everything) await writeToDist("THIRD-PARTY-NOTICES.txt", noticeText({ ...live?.notices, ...cliNotices }));
}

await program
  .name("npm run build --")
  .addArgument(new Argument("[parts...]", "all, unless named").choices(PARTS))
  .action(build)
  .parseAsync();
