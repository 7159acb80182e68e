import type { Language, Message } from "../text/language.ts";
import { createLineModel } from "./line-model.ts";
import { atHome, englishLine, fromLine, pastHome } from "./lines.ts";
import { createReader, ONLY_LEARN } from "./range-coder.ts";

export interface PackedTranslation {
  /** Left as they are, so that home shows as soon in one language as in another. */
  homeLines: string[];
  /** In base64. */
  rest: string;
}

export interface Unpacking {
  /** Unpacks as far as the message that is asked for, if `steps` have not got there yet. */
  translate: Language["translate"];
  /** One message a step. */
  steps: Generator<void, void>;
}

/** Undoes the build's `packTranslation`, given the very same English. */
export function unpackTranslation(
  { homeLines, rest }: PackedTranslation,
  english: ReadonlyMap<string, Message>,
): Unpacking {
  const home = atHome(english);
  const messages = new Map(home.map(([key, original], index) => [key, fromLine(homeLines[index], original)]));

  function* unpack(): Generator<void, void> {
    const read = createReader(rest);
    const model = createLineModel();
    for (const [index, [, original]] of home.entries()) {
      model(ONLY_LEARN, englishLine(original), homeLines[index]);
      yield;
    }
    for (const [key, original] of pastHome(english)) {
      messages.set(key, fromLine(model(read, englishLine(original)), original));
      yield;
    }
  }

  const steps = unpack();
  return {
    steps,
    translate(key, original) {
      while (!messages.has(key)) if (steps.next().done) return original;
      return messages.get(key) as Message;
    },
  };
}
