import type { Messages } from "../platform/text/catalogue.ts";

const FILES = import.meta.glob<Messages>("./*.json", { import: "default" });

/** The BCP 47 tag of each translation, which is its file's name. */
export const TAGS: readonly string[] = Object.keys(FILES).map((path) => path.slice("./".length, -".json".length));

/** One language's messages, nested like the English catalogues. */
export const loadMessages = (tag: string): Promise<Messages> => FILES[`./${tag}.json`]();
