import { isDeepStrictEqual } from "node:util";
import { createLineModel } from "../../../src/platform/packing/line-model.ts";
import { englishLine, fromLine, inPackingOrder, toLine } from "../../../src/platform/packing/lines.ts";
import type { Language, Message } from "../../../src/platform/text/language.ts";
import { written } from "./writer.ts";

/** In base64, for `unpackTranslation`. */
export const packTranslation = (translate: Language["translate"], english: ReadonlyMap<string, Message>): string =>
  written((code) => {
    const writeLine = createLineModel(code);
    for (const [key, original] of inPackingOrder(english)) {
      const message = translate(key, original);
      const line = writeLine(englishLine(original), toLine(message, original));
      if (!isDeepStrictEqual(fromLine(line, original), message)) {
        throw new Error(
          `A translation of ${key} has a control character or an unknown blank: ${JSON.stringify(message)}`,
        );
      }
    }
  });
