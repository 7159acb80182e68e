import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finished } from "../../../src/core/steps.ts";
import { CERTAIN, createReader } from "../../../src/platform/packing/range-coder.ts";
import { chanceOf, withBit } from "../../../src/platform/packing/tally.ts";
import { scriptReader } from "../../../src/platform/packing/unpack-script.ts";
import { unpackTranslation } from "../../../src/platform/packing/unpack-translation.ts";
import { packScript } from "./pack-script.ts";
import { packTranslation } from "./pack-translation.ts";
import { written } from "./writer.ts";

const bit = fc.integer({ min: 0, max: 1 });

test("bits are read as they were written, however badly they were foreseen", () => {
  const guesses = fc.array(fc.tuple(fc.integer({ min: 1, max: CERTAIN - 1 }), bit), { size: "large" });
  fc.assert(
    fc.property(guesses, (pairs) => {
      const read = createReader(written((code) => pairs.map((pair) => code(...pair))));
      expect(pairs.map(([chance]) => [chance, read(chance, 0)])).toEqual(pairs);
    }),
  );
});

test.each([0, 1])("a tally of nothing but %i comes near certainty, and never reaches it", (only) => {
  const chance = chanceOf(Array(5000).fill(only).reduce(withBit, 0));
  const doubt = only ? CERTAIN - chance : chance;
  expect(doubt).toBeGreaterThanOrEqual(1);
  expect(doubt).toBeLessThan(8);
});

describe("a script", () => {
  const readerOf = (text) => scriptReader(packScript(text), Buffer.byteLength(text));
  const again = (text) => finished(readerOf(text)(Buffer.byteLength(text)));

  test("unpacks in parts, even where a copy runs from one into the next", () => {
    const readTo = readerOf(".é.again".repeat(4));
    expect([3, 22, 22, 36].map((end) => finished(readTo(end)))).toEqual([
      ".é",
      ".again.é.again.é.",
      "",
      "again.é.again",
    ]);
  });

  test("of any characters, repeated in any way, unpacks to itself", () => {
    const texts = fc
      .array(
        fc.string({ unit: fc.oneof(fc.constantFrom(..."ab.A\0\ufeff"), fc.string({ unit: "binary", maxLength: 1 })) }),
        { minLength: 1 },
      )
      .chain((words) => fc.array(fc.constantFrom(...words), { size: "large" }));
    fc.assert(
      fc.property(texts, (words) => again(words.join("")) === words.join("")),
      { numRuns: 20 },
    );
  });

  test("unpacks with a source too far back to be named", () => {
    const text = `.the start${Array.from({ length: 40_000 }, (_, index) => `.${index}`).join("")}.the start`;
    expect(again(text) === text).toBe(true);
  });

  test("packs smaller than by gzip", () => {
    const text = readFileSync("node_modules/preact/dist/preact.mjs", "utf8");
    expect(Buffer.from(packScript(text), "base64").length).toBeLessThan(gzipSync(text).length);
  });
});

describe("a translation", () => {
  const packed = (messages, english) => packTranslation((key) => messages[key], english);
  const letter = fc.oneof(
    fc.constantFrom(..."aZ \n.éя泡😀"),
    fc.integer({ min: 0x80, max: 0xffff }).map(String.fromCharCode),
  );
  const wording = fc.string({ unit: fc.oneof(letter, fc.constantFrom("{name}", "{count}")), minLength: 1 });
  const plural = fc.record(
    { one: wording, few: wording, other: wording },
    { requiredKeys: ["other"], noNullPrototype: true },
  );

  test("unpacks to itself, whatever the order of the English and of the asking", () => {
    const translations = fc.dictionary(fc.stringMatching(/^[a-c]{1,3}\.title?$/), fc.oneof(wording, plural));
    fc.assert(
      fc.property(translations, (messages) => {
        const english = Object.keys(messages).map((key) => [key, `Hello, {name}: ${key}`]);
        const { translate } = unpackTranslation(packed(messages, new Map(english)), new Map(english.toReversed()));
        for (const [key, original] of english) expect(translate(key, original)).toEqual(messages[key]);
      }),
      { numRuns: 30 },
    );
  });

  test("gives what home says without unpacking anything", () => {
    const english = new Map([
      ["drop.undo", "Undo"],
      ["drop.tagline", "A long line about the game"],
    ]);
    const { translate, steps } = unpackTranslation(packed({ "drop.undo": "a", "drop.tagline": "b" }, english), english);
    expect(translate("drop.tagline", "")).toBe("b");
    expect([...steps]).toHaveLength(english.size);
    expect(translate("drop.undo", "")).toBe("a");
    expect(translate("drop.unheardOf", "English")).toBe("English");
  });

  test.each(["a\0b", "a\x01b", "{unknown}"])("that would not unpack is refused: %j", (message) => {
    expect(() => packed({ "drop.undo": message }, new Map([["drop.undo", "Undo"]]))).toThrow("drop.undo");
  });
});
