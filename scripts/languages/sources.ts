import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { englishMessages } from "../../src/platform/text/catalogue.ts";
import type { Message } from "../../src/platform/text/language.ts";
import { ROOT } from "../build/output.ts";

const SOURCE = join(ROOT, "src");
const TRANSLATIONS = join(SOURCE, "languages");

/** Every English message, by key. */
export async function readEnglish(): Promise<ReadonlyMap<string, Message>> {
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" });
  const catalogues = files.filter((file) => /\btext[\\/][\w-]+\.ts$/.test(file));
  for (const file of catalogues) await import(pathToFileURL(join(SOURCE, file)).href);
  return englishMessages;
}

function readJson(path: string): object {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`${path} is not JSON: ${(error as Error).message}`);
  }
}

/** Each translation's messages, unchecked, by tag. */
export const readTranslations = (): Map<string, object> =>
  new Map(
    readdirSync(TRANSLATIONS)
      .filter((file) => file.endsWith(".json"))
      .map((file) => [basename(file, ".json"), readJson(join(TRANSLATIONS, file))]),
  );
