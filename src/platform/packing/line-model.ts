import { hashText, mix } from "../../core/hash.ts";
import { clamp } from "../../core/numbers.ts";
import { createMixer } from "./mixer.ts";
import type { Coder } from "./range-coder.ts";

const END = 0;
/** Characters up to this one start another wording of the same English. */
const LAST_FORM_MARK = 6;
/** From here on, scripts have no spaces, and two characters count as a word. */
const UNSPACED = 0x3000;
const STEM_LETTERS = 5;
const CONTEXT_COUNT = 12;

/** Not `\p{L}`, whose answers change with the engine's version of Unicode. */
const isLetter = (character: number): boolean =>
  character > 0xbf ? character < 0x2000 : (character | 32) >= 97 && (character | 32) <= 122;

/** Writes a line of translation, or reads one if it is given none, and returns it. */
export type LineModel = (coder: Coder, english: string, translation?: string) => string;

/** Foresees each character from those before it, and from the English that it translates. */
export function createLineModel(): LineModel {
  let code: Coder;
  const contexts = new Int32Array(CONTEXT_COUNT);
  const ask = createMixer(contexts, (chanceOfOne, bit) => code(chanceOfOne, bit));
  /** The upper byte of the last character outside ASCII, which stays the same within most alphabets. */
  let block = 0;

  function askBits(firstQuestion: number, width: number, answer: number): number {
    let node = 1;
    for (let shift = width - 1; shift >= 0; shift--) node = 2 * node + ask(firstQuestion + node, (answer >> shift) & 1);
    return node - (1 << width);
  }

  function askCharacter(answer: number): number {
    if (ask(0, Number(answer < 128))) return askBits(0, 7, answer);
    if (!ask(128, Number(answer >> 8 === block))) block = askBits(128, 8, answer >> 8);
    return (block << 8) | askBits(256 * (block + 2), 8, answer);
  }

  return (coder, english, translation = "") => {
    code = coder;
    const stems = (english.match(/\w+|[^ ]/g) ?? []).map((word) =>
      hashText(word.slice(0, STEM_LETTERS).replace(/[A-Z]/g, (letter) => letter.toLowerCase())),
    );
    /** Hashes of the last 0, 1, 2… characters. */
    const recent = Int32Array.from({ length: 7 }, (_, length) => mix(0, 16 + length));
    let [line, last, word, wordsDone, place] = ["", 0, 0, 0, 0];

    for (;;) {
      const at = Math.floor(wordsDone);
      const wordsLeft = clamp(stems.length - at, -3, 4);
      for (let length = 0; length <= 4; length++) contexts[length] = recent[length];
      contexts[5] = recent[6];
      contexts[6] = mix(word, 8);
      // The word so far, with each English word that it may stand for.
      for (let step = -1; step <= 1; step++) contexts[8 + step] = mix(mix(word, 9), stems[at + step] ?? 0);
      // The English letter in this place, for names; and how near the end is.
      contexts[10] = mix(mix(10, Number(last === english.charCodeAt(place - 1))), english.charCodeAt(place));
      contexts[11] = mix(mix(mix(11, wordsLeft), word ? 0 : last), english.charCodeAt(english.length - 1));

      last = askCharacter(line.length < translation.length ? translation.charCodeAt(line.length) : END);
      if (last === END) return line;
      line += String.fromCharCode(last);
      place++;
      for (let length = recent.length - 1; length > 0; length--) recent[length] = mix(recent[length - 1] + 8, last);
      if (last >= UNSPACED) [word, wordsDone] = [mix(1, last), wordsDone + 0.5];
      else if (isLetter(last)) word = mix(word + 1, last | 32);
      else if (last <= LAST_FORM_MARK) word = wordsDone = place = 0;
      else if (word || last !== 32) [word, wordsDone] = [0, wordsDone + 1];
    }
  };
}
