import { expect, test } from "vitest";
import { readBoardFile } from "../rules/file/board-file.ts";
import { isRunningDry } from "./music.ts";

test.each([
  ["one pair among lone bubbles", "abab\nbaba\nccab", true],
  ["a few groups that are the whole board", "aaaa\nbbbb\ncccc", false],
  ["many groups", "ababab\nbababa\nccddcc\naabbaa", false],
])("danger in the music, with %s", (_, grid, expected) => {
  expect(isRunningDry(readBoardFile(grid).board)).toBe(expected);
});
