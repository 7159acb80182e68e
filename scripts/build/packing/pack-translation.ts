import { isDeepStrictEqual } from "node:util";
import { createLineModel } from "../../../src/platform/packing/line-model.ts";
import { atHome, type Entry, englishLine, fromLine, pastHome, toLine } from "../../../src/platform/packing/lines.ts";
import { type Coder, ONLY_LEARN } from "../../../src/platform/packing/range-coder.ts";
import type { PackedTranslation } from "../../../src/platform/packing/unpack-translation.ts";
import type { Language, Message } from "../../../src/platform/text/language.ts";
import { written } from "./writer.ts";

/** For `unpackTranslation`. */
export function packTranslation(
  translate: Language["translate"],
  english: ReadonlyMap<string, Message>,
): PackedTranslation {
  const model = createLineModel();

  function writeLine(coder: Coder, [key, original]: Entry): string {
    const message = translate(key, original);
    const line = model(coder, englishLine(original), toLine(message, original));
    if (isDeepStrictEqual(fromLine(line, original), message)) return line;
    throw new Error(`A translation of ${key} has a control character or an unknown blank: ${JSON.stringify(message)}`);
  }

  const homeLines = atHome(english).map((entry) => writeLine(ONLY_LEARN, entry));
  return { homeLines, rest: written((coder) => pastHome(english).map((entry) => writeLine(coder, entry))) };
}
