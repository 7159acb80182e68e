import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../core/input-error.ts";
import { explain } from "../../../platform/text/catalogue.ts";
import { puzzleRules } from "../rules/books.ts";
import { anyLevel } from "./any-level.ts";
import { optionsFor } from "./level.ts";
import { formatLevels, MAX_LEVELS, MAX_SET_LENGTH, parseLevels } from "./level-file.ts";
import "../text/en.ts";

function refusalOf(file: string): string | undefined {
  try {
    parseLevels(file);
  } catch (error) {
    return explain(error);
  }
}

const LEVELS = [{ rows: ["0011-223", "4-5-6-7", "4------7"] }, { rows: ["--7777--", "--1-1--"] }];
const CLEAN = formatLevels(LEVELS);

test("a level is written as Frozen Bubble writes it: ten rows, the short ones indented", () => {
  const lines = CLEAN.split("\n");
  expect(lines.slice(0, 2)).toEqual(["0   0   1   1   -   2   2   3", "  4   -   5   -   6   -   7"]);
  expect(lines.slice(9, 12)).toEqual(["  -   -   -   -   -   -   -", "", "-   -   7   7   7   7   -   -"]);
});

test("export then import is the identity", () => {
  fc.assert(
    fc.property(fc.array(anyLevel({ maxColumns: 32, maxRows: 12 }), { minLength: 1, maxLength: 5 }), (levels) => {
      expect(parseLevels(formatLevels(levels))).toEqual(levels);
    }),
  );
});

describe("the same levels are read from a file", () => {
  test.each<[string, (text: string) => string]>([
    ["with tabs", (text) => text.replace(/ +/g, "\t")],
    ["with Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["with old Mac line ends", (text) => text.replaceAll("\n", "\r")],
    ["with a byte-order mark", (text) => `\uFEFF${text}`],
    ["without indentation", (text) => text.replace(/^ +/gm, "")],
    ["without a last line end", (text) => text.trimEnd()],
    ["with trailing spaces", (text) => text.replaceAll("\n", "  \n")],
    ["with extra blank lines around levels", (text) => `\n\n${text.replace("\n\n", "\n\n \n\n")}\n\n`],
    ["that is double-spaced", (text) => text.replaceAll("\n", "\n\n")],
    ["with a blank line above a short row", (text) => text.replace("\n", "\n\n")],
    ["with a blank line above the empty rows", (text) => text.replace("1   -   -\n", "$&\n")],
    ["without its empty rows", (text) => text.replace(/^[- ]+\n/gm, "")],
    ["without gaps", (text) => text.replaceAll(" ", "")],
    ["with a note above a short row", (text) => text.replace("\n", "\n# note\n")],
    ["with a note above a long row", (text) => text.replace("6   -   7\n", "$&# note\n")],
    ["in a code fence", (text) => `\`\`\`text\n${text}\`\`\`\n`],
    ["from a spreadsheet", (text) => text.replace(/ +/g, ",").replace("\n\n", "\n,,,,,,,\n")],
  ])("%s", (_, change) => {
    expect(change(CLEAN)).not.toBe(CLEAN);
    expect(parseLevels(change(CLEAN))).toEqual(LEVELS);
  });
});

test("the last line of words above a level is its name", () => {
  expect(parseLevels("My set\n\nLevel 1\n0 0\n\n# 7 <b>\n1 1\n")).toEqual([
    { title: "Level 1", rows: ["00"] },
    { title: "7 <b>", rows: ["11"] },
  ]);
});

test("a name is read without a spreadsheet's empty cells, or a space where it is cut short", () => {
  expect(parseLevels("Two, or three,,,\n0,0,1,1\n")[0].title).toBe("Two, or three");
  expect(parseLevels(`# ${"long ".repeat(13)}\n0 0\n`)[0].title).toBe("long ".repeat(12).trim());
});

test.each([
  ...["Level 1 - A", "Level 1 - 2", "★ Star ★", "Butterfly", "RAINBOW", "L12", "1 - A", "星", "हिन्दी"].map((t) => [
    t,
    t,
  ]),
  ['"Two, or three",,,', "Two, or three"],
  ['"# Say ""hi""","",""', 'Say "hi"'],
  ['# "Hi"', '"Hi"'],
])("the line %j names its level %j", (line, title) => {
  const level = { title, rows: ["00112233", "0011223"] };
  expect(parseLevels(`${line}\n00112233\n0011223\n\n`.repeat(2))).toEqual([level, level]);
});

test("a note does not split the only level of a file", () => {
  expect(parseLevels("0011\n001\n# note\n2233")).toEqual([{ rows: ["0011", "001", "2233"] }]);
});

test("the largest export is imported whole", () => {
  const rows = Array.from({ length: 12 }, (_, row) => "7".repeat(32 - (row % 2)));
  const levels = parseLevels(formatLevels(Array(MAX_LEVELS).fill({ title: "x".repeat(60), rows })));
  expect([levels.length, levels.at(-1).rows]).toEqual([MAX_LEVELS, rows]);
}, 60_000);

test("a narrower level after a short one is a level of its own", () => {
  expect(parseLevels("0 0 0 0\n\n1 1 1\n2 2\n")).toEqual([{ rows: ["0000"] }, { rows: ["111", "22"] }]);
});

test.each([
  [CLEAN.replace("1   -   1", "1   1"), "Level 2, line 13: this row has 6 cells, but should have 7."],
  [CLEAN.replace("7   7   7", "7   7"), "Level 2, line 12: this row has 7 cells, but should have 8."],
  [CLEAN.replace("0   0", "0   0   0"), "Level 1, line 1: this row has 9 cells, but should have 8."],
  [CLEAN.replace("1   -   1", "1   8   1"), 'Level 2, line 13: unknown symbol "8"'],
  [CLEAN.replace("0   0", "red 0"), 'Level 1, line 1: unknown symbol "red"'],
  [CLEAN.replace("\n\n", "\n"), "Level 1, line 13: a level has at most 12 rows"],
  [`${CLEAN}\n- - -\n- -`, "Level 3, line 23: this level has no bubbles."],
  ["0 ".repeat(33), "Level 1, line 1: a level is 2 to 32 cells wide, not 33."],
  ["# Typo\nO0556677\n0055667", 'Level 1, line 2: unknown symbol "O"'],
  ["# Typo\nO0556677\n0055667\n00556677", 'Level 1, line 2: unknown symbol "O"'],
  ["R R G G\nR R G\n\n0 0", 'Level 1, line 1: unknown symbol "R"'],
  ["RRGGBBYY\nRRGGBBY\n\n00112233\n0011223", 'Line 1: "RRGGBBYY" could be a row or a name.'],
  ["00112233\n0011223\n\nRRGGBBYY", 'Line 4: "RRGGBBYY" could be a row or a name.'],
  ["Ladybird\n0011223", 'Line 1: "Ladybird" could be a row or a name.'],
  ["-,0,NaN,-\n0,0,2\n\nTwo words\n1,1", 'Line 1: "-,0,NaN,-" could be a row or a name.'],
  ["-,0,NaN,-\n0,0,2\n\n1,1", 'Line 1: "-,0,NaN,-" could be a row or a name.'],
  ["- 0 or 1 -\n0 0 2", 'Line 1: "- 0 or 1 -" could be a row or a name.'],
  ["0011\nxyz", 'Line 2: "xyz" could be a row or a name.'],
  ["# A\n0011\n001\n# B\n2233\n223", 'Line 4: "B" could be a note or the next level\'s name.'],
  ["Dear reader", "There are no levels here"],
  ["0 0\n0\n\n".repeat(MAX_LEVELS + 1), "the limit is 5,000"],
  [" ".repeat(MAX_SET_LENGTH + 1), "the limit is 12 MB"],
])("bad file %# is refused with its cause and place", (text, message) => {
  expect(refusalOf(text)).toContain(message);
});

test("a set may be as large as the limit", () => {
  expect(parseLevels("0 0\n0\n\n".repeat(MAX_LEVELS))).toHaveLength(MAX_LEVELS);
});

test("a damaged file gives playable levels or a one-line message", () => {
  const edit = fc.tuple(fc.nat(CLEAN.length), fc.nat(40), fc.string({ unit: fc.constantFrom(..."07-8x# \n") }));
  fc.assert(
    fc.property(edit, ([at, cut, put]) => {
      try {
        for (const level of parseLevels(CLEAN.slice(0, at) + put + CLEAN.slice(at + cut))) {
          v.parse(puzzleRules.options, optionsFor(level));
        }
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(explain(error)).not.toContain("\n");
      }
    }),
    { numRuns: 1_000 },
  );
});
