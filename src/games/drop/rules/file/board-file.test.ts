import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../../core/input-error.ts";
import { explain } from "../../../../platform/text/catalogue.ts";
import { noteText } from "../../text/notes.ts";
import { dealBoard } from "../generator/deal.ts";
import { cellsOf, columnsOf } from "../position.ts";
import { readBoardFile } from "./board-file.ts";
import { writeGameId } from "./game-id.ts";

const idOf = (text) => writeGameId(readBoardFile(text));
function complaintAbout(text) {
  try {
    readBoardFile(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return explain(error);
  }
}
const BOARD = "4x3c4s2:1,0,0,0,1,3,4,0,2,3,4,4";

describe.each([
  ["as written", (text) => text],
  ["with Windows line ends and a byte-order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`],
  ["with blank lines", (text) => `\n \n${text.replaceAll("\n", "\n\n")}\n\n`],
  ["in a code fence", (text) => `\`\`\`text\n${text}\n\`\`\``],
  ["under a title", (text) => `My best board, 2 May\n${text}`],
  ["under its size", (text) => `4x3\n${text}`],
  ["under a short title", (text) => `Hi\n${text}`],
  ["under a one-word title", (text) => `Tuesday\n${text}`],
])("a file %s", (_, save) => {
  test.each([
    ["letters", "R...\nRBG.\nYBGG"],
    ["lower case and dashes", "r---\nrbg-\nybgg"],
    ["digits", "1...\n134.\n2344"],
    ["digits from 0", "0...\n023.\n1233"],
    ["other letters", "A...\nADE.\nBDEE"],
    ["spaces", "R . . .\n R B G .\nY  B  G  G "],
    ["tabs", "R\t.\t.\t.\nR\tB\tG\t.\nY\tB\tG\tG"],
    ["commas", "1, ., ., .\n1, 3, 4, .\n2, 3, 4, 4"],
    ["semicolons", "1;.;.;.;\n1;3;4;.;\n2;3;4;4;"],
    ["a size line", "4 3 4\nR...\nRBG.\nYBGG"],
    ["a size line and a second title", "4 3 4\nEasy one\nR...\nRBG.\nYBGG"],
    ["a spreadsheet's blanks", ',4,3,4,,\n,,,,,\n,"R",,,,\n,R,B,G,,\n,Y,B,G,G,'],
    ["comments", "# 4 3\nR...\nRBG.\n# floor\nYBGG"],
    ["a game ID", BOARD],
    ["a wrapped game ID", "4x3c4s2:1,0,0,0,1,\n3,4,0,2,3,4,4"],
    ["a link to a game ID", `samegame.html#${BOARD}`],
  ])("of %s gives the same board", (_, text) => {
    expect(idOf(save(text))).toBe(BOARD);
  });
});

test("a line of three digits is a size only where it cannot be a row, or describes the rest", () => {
  expect(idOf("3 2 2\n1 1 2\n2 1 1")).toBe("3x2c3s2:1,1,2,2,1,1");
  expect(idOf("3 1 2\n1 1 2\n2 1 1")).toBe("3x3c3s2:3,1,2,1,1,2,2,1,1");
});

test.each([
  ["a blank before them", ",2,2,3\n1,1,2,3\n2,1,3,3", "4x3c3s2:0,2,2,3,1,1,2,3,2,1,3,3"],
  ["a blank after them", "1,2,2,\n1,1,2,3\n2,1,3,3", "4x3c3s2:1,2,2,0,1,1,2,3,2,1,3,3"],
  [
    "a blank among them, though they would describe the rest",
    "4,,2,3\n1,1,2,3\n2,1,3,3",
    "4x3c4s2:4,0,2,3,1,1,2,3,2,1,3,3",
  ],
])("a spreadsheet's top row of three digits with %s is no size", (_, text, id) => {
  expect(idOf(text)).toBe(id);
});

test("a spreadsheet's size line is still one above digits", () => {
  expect(idOf("4,2,3,\n1,1,2,3\n2,1,3,3")).toBe("4x2c3s2:1,1,2,3,2,1,3,3");
  expect(complaintAbout("4,5,3,\n1,1,2,3\n2,1,3,3")).toMatch("the height is given as 5");
});

test("a word as wide as the board is a title where it cannot be a row", () => {
  expect(idOf("Easy\n1122\n2211")).toBe("4x2c3s2:1,1,2,2,2,2,1,1");
  expect(idOf("Mine\nRRYY\nYYRR")).toBe("4x2c3s2:1,1,2,2,2,2,1,1");
});

test.each([
  "3x3",
  "3 x 3",
  "3×3",
  "3X3,,",
  "3x3c3s2",
  "3x3:",
  "Board",
  "BOARD 1",
  "board",
  "Copy",
  "======",
  "7",
  "2024-05-02",
  "#1",
])("%s is a title over a small board", (title) =>
  expect(idOf(`${title}\nRRG\nBGG\nBBB`)).toBe("3x3c4s2:1,1,4,3,4,4,3,3,3"),
);

test("a top row with a slip in it is never dropped", () => {
  const rows = (symbols) =>
    fc.array(fc.string({ unit: fc.constantFrom(...symbols), minLength: 5, maxLength: 5 }), { minLength: 2 });
  const grids = fc.constantFrom("RYBGVO", "123456", "abcdef").chain(rows);
  fc.assert(
    fc.property(grids, fc.nat(4), fc.constantFrom(..."?*_/é "), fc.nat(1), ([top, ...rest], at, slip, lost) => {
      const faulty = top.slice(0, at) + slip + top.slice(at + lost);
      fc.pre(faulty.trim() !== top);
      expect(complaintAbout([faulty, ...rest].join("\n"))).toMatch(/^Line 1: /);
    }),
    { numRuns: 1000 },
  );
});

test("a stray blank line leaves one board, and the user is told unless a size line says so", () => {
  const rows = "RG\nGR\n\nRG\nGR\nRR";
  expect(idOf(rows)).toBe(idOf(rows.replace("\n\n", "\n")));
  expect(readBoardFile(rows).notes.map(noteText)).toEqual([expect.stringContaining("before line 4")]);
  expect(readBoardFile("2 4 2\nRG\nGR\n\nRG\nGR")).toMatchObject({ board: { height: 4 }, notes: [] });
});

test("an ID may be escaped in a link, or wrapped after its colon", () => {
  expect(idOf(`samegame.html%23${encodeURIComponent(BOARD)}`)).toBe(BOARD);
  expect(idOf("2x2c3s1:\n1,0,\n1,2")).toBe("2x2c3s1:1,0,1,2");
});

const SAVE = `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :9:Same Game
PARAMS  :7:5x5c3s2
CPARAMS :7:3x2c3s1
SEED    :3:123
DESC    :11:1,1,2,3,3,2
NSTATES :1:2
STATEPOS:1:2
`;

test("a saved game of Same Game gives the board that it began with", () => {
  expect(idOf(SAVE.replaceAll("\n", "\r\n"))).toBe("3x2c3s1:1,1,2,3,3,2");
  expect(readBoardFile(SAVE).notes).toEqual([]);
  expect(readBoardFile(`${SAVE}MOVE    :4:M0,1`).notes.map(noteText)).toEqual([expect.stringContaining("moves")]);
});

test("an ID runs row by row from the top", () => {
  const { board } = readBoardFile("5x5c3s2:2,1,2,1,2,2,1,1,2,2,3,2,3,1,3,3,1,3,2,1,2,2,1,2,3");
  expect(columnsOf(board)[0]).toEqual([2, 3, 3, 2, 2]);
  expect(columnsOf(board)[4]).toEqual([3, 1, 3, 2, 2]);
});

test("s1 asks for the other scoring", () => {
  expect(readBoardFile("2x1c3s1:1,1").scoring).toBe(1);
});

test("gaps close, and the user is told", () => {
  const { board, notes } = readBoardFile("1.2\n..2");
  expect(cellsOf(board)).toEqual([0, 2, 0, 1, 2, 0]);
  expect(notes.map(noteText)).toEqual([expect.stringContaining("fallen")]);
});

test("of several IDs the first is read, and the user is told", () => {
  const file = readBoardFile("2x1c3s2:1,1\n2x1c3s2:2,2\n");
  expect(cellsOf(file.board)).toEqual([1, 1]);
  expect(file.notes.map(noteText)).toEqual(["This is the first of 2 boards in the file."]);
});

test.each([
  ["RRGG\nRGG\nRRGG", "Line 2: this row has 3 cells, but the board is 4 wide."],
  ["RRG\nRGGR\nRRGG", "Line 1: this row has 3 cells, but the board is 4 wide."],
  ["RRGG\n\nRGGR\nRRGGG", "Line 4: this row has 5 cells, but the board is 4 wide."],
  ["123\n4545\n5454", "Line 1: this row has 3 cells, but the board is 4 wide."],
  ["n/a,1,2,2\n1,1,2,2", /^Line 1: cell 1 is "n\/a"/],
  ["#N/A,1,2,2\n1,1,2,2", /^Line 1: cell 1 is "#N\/A"/],
  ["R?GG\nRGGR", 'Line 1: cell 2 is "?", but must be one letter or digit, "." or "-".'],
  ["1 2 2 1\n1 10 2 1", 'Line 2: cell 2 is "10", but must be one letter or digit, "." or "-".'],
  ["01234\n56789", 'Line 2: too many colours: "9" in cell 5 makes 10, but the limit is 9.'],
  ["ABCDE\nFGHIJ\nKLMNO", /^Line \d: too many colours/],
  ["2 2 2\nRG\nGB", 'Line 3: too many colours: "B" in cell 2 makes 3, but line 1 gives 2.'],
  ["2 3 2\nRG\nGR", "Line 1: the height is given as 3, but the board has 2 rows."],
  ["TASK\nRRGG\nGGRR", /^Line 1: this could be a title or the top row/],
  ["RRG?\nBGGG\nBBBB", /^Line 1: this could be a title, or a top row whose cell 4 is "\?"/],
  ["WWK?\nBGGG\nBBBB", /^Line 1: this could be a title/],
  ["RRYY # top\nBGGG\nBBBB", /^Line 1: this could be a title/],
  ["345345\n1122\n2211", /^Line 1: this could be a title/],
  ["Bob\nRRG\nBGG", /^Line 1: this could be a title/],
  ["3x3\n112\n221", /^Line 1: this could be a title/],
  ["RRG\nBGG\n\nBBG\nRRG", /^Line 4: this could start a second board/],
  ["RRG\nBGG\n\nBBGG\nRRGG\nRRGG", /^Line 4: this could start a second board/],
  ["Board 1\nRRG\nBGG\n\nBoard 2\nBBG\nRRG", /^Line 5: this could start a second board/],
  [`${"RG\n".repeat(15)}\n`.repeat(3), /^Line 17: this could start a second board/],
  ["5x5c3s2:", "Line 1: the ID has 0 cells, but 5x5 needs 25."],
  ["2x1c3s2:R,G", /^Line 1: cell 1 is "R"/],
  ["samegame.html#5x5c3s2%2312345", /^Line 1: this is a random seed/],
  ["5x5c3s2#hello", /^Line 1: this is a random seed/],
  [SAVE.replace("9:Same Game", "5:Mines"), 'Line 3: this is a saved game of "Mines", not of Same Game.'],
  [SAVE.slice(0, SAVE.indexOf("DESC")), "Line 6: this saved game ends before its board."],
  ["R".repeat(31), "Line 1: the board is 31x1, but each side must be from 1 to 30."],
  ["RG\n".repeat(40), "Line 31: the board is 2x40, but each side must be from 1 to 30."],
  ["R\n".repeat(50_000), "Line 41: there are too many rows: the limit is 30."],
  ["2x2c3s2:1,2,3", "Line 1: the ID has 3 cells, but 2x2 needs 4."],
  ["2x2c3s2:1,2,4,1", 'Line 1: cell 3 is "4", but must be a number from 0 to 3.'],
  ["2x1c12s2:1,2", "Line 1: 12 colours are too many: the limit is 9."],
  ["2x1c3s3:1,2", "Line 1: scoring must be s1 or s2, not s3."],
  ["5x5c3s2#12345", /^Line 1: this is a random seed/],
  ["..\n..", "This board has no bubbles: every cell is empty."],
  [" \n", /^There is no board here/],
  ["R\0R\0", /^This is not plain text/],
  ["R".repeat(100_001), "This is too long for a board: the limit is 100,000 characters."],
])("bad file %# gets a line that names the cause and the place", (text, message) => {
  expect(complaintAbout(text)).toMatch(message);
});

const side = fc.integer({ min: 3, max: 30 });
const boards = fc
  .tuple(fc.record({ width: side, height: side, colours: fc.integer({ min: 2, max: 9 }) }), fc.string())
  .map(([shape, seed]) => dealBoard({ ...shape, random: true }, seed).board);

test("export then import is the identity", () => {
  fc.assert(
    fc.property(boards, fc.constantFrom(1, 2), (board, scoring) => {
      expect(readBoardFile(writeGameId({ board, scoring }))).toEqual({ board, scoring, notes: [] });
    }),
  );
});

test("no row of a plain grid is ever taken for a title", () => {
  fc.assert(
    fc.property(boards, fc.constantFrom("123456789", "ABCDEFGHI"), (board, symbols) => {
      const text = cellsOf(board).map((colour, cell) => (cell % board.width ? "" : "\n") + symbols[colour - 1]);
      expect(readBoardFile(text.join("")).board).toMatchObject({ width: board.width, height: board.height });
    }),
  );
});

test("any text gives a board or one line of complaint", () => {
  const unit = fc.constantFrom(...'RGb012 3,;\t\n\n.-#x:c"é', "2x2c3s2:", "3 3 2\n");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      expect(complaintAbout(text) ?? "").not.toMatch(/\n|undefined|NaN|^drop:/);
    }),
    { numRuns: 3000 },
  );
});
