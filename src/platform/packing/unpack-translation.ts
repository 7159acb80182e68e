import type { Language, Message } from "../text/language.ts";
import { createLineModel } from "./line-model.ts";
import { englishLine, fromLine, inPackingOrder } from "./lines.ts";
import { createReader } from "./range-coder.ts";

export interface Unpacking {
  /** Unpacks as far as the message that is asked for, if `steps` have not got there yet. */
  translate: Language["translate"];
  /** One message a step. */
  steps: Generator<void, void>;
}

/** Undoes the build's `packTranslation`, given the very same English. */
export function unpackTranslation(base64: string, english: ReadonlyMap<string, Message>): Unpacking {
  const messages = new Map<string, Message>();

  function* unpack(): Generator<void, void> {
    const readLine = createLineModel(createReader(base64));
    for (const [key, original] of inPackingOrder(english)) {
      messages.set(key, fromLine(readLine(englishLine(original)), original));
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
