import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { hasMove } from "../src/games/drop/rules/board.ts";
import { writeGameId } from "../src/games/drop/rules/file/game-id.ts";
import { dealBoard } from "../src/games/drop/rules/generator/deal.ts";
import { firstLine, playMoves } from "../src/games/drop/solver/line.ts";

const SOLVE = ["dist/cli.js", "solve", "drop", "-"];
const SMALL = "abb\naab\ncac\n";
const { board } = dealBoard({ width: 15, height: 15, colours: 5, random: true }, "solver");
const LARGE = writeGameId({ board, scoring: 2 });

const solve = (input, ...args) => spawnSync(process.execPath, [...SOLVE, ...args], { input, encoding: "utf8" });
const solveToJson = (input, ...args) => JSON.parse(solve(input, "--json", ...args).stdout);

function expectWholeLine({ moves, score, cleared }) {
  const end = playMoves(board, 2, moves);
  expect(end.line).toEqual({ moves, score, cleared });
  expect(hasMove(end.board)).toBe(false);
}

test("threads search a large board, and the line is rightly scored", () => {
  const line = solveToJson(LARGE, "--seconds", "2");
  expectWholeLine(line);
  expect(line.score).toBeGreaterThan(firstLine({ board, scoring: 2, goal: "score" }).score);
});

test("--seconds 0 only scores the moves, however they are spaced or bracketed", () => {
  for (const moves of ["0,1 2,1", " 0, 1;\n2 ,1 ", "[[0,1],[2,1]]", "(0, 1), (2, 1)"]) {
    const line = solveToJson(SMALL, "--seconds", "0", "--moves", moves);
    expect(JSON.stringify(line)).toBe('{"score":4,"cleared":false,"moves":[[0,1],[2,1]]}');
  }
});

test("--moves are played first, and a proof ends the search early", () => {
  const { stdout } = solve(SMALL, "--seconds", "3600", "--moves", "2,2");
  expect(stdout).toMatch(/^Score 1,005 in 3 moves, board cleared\.\nNo line scores more after the given moves\.\n2,2 /);
  expect(solve("abab\nccdd", "--seconds", "3600").stdout).toContain("The board cannot be cleared.");
});

for (const [moves, cause] of [
  ["0,1 0,2", "Move 2 (0,2) is an empty cell."],
  ["0,0", "Move 1 (0,0) is a bubble with no neighbour of its colour."],
  ["3,0", "Move 1 (3,0) is outside the 3x3 board."],
  ["0,1 -1,0", 'Move 2 ("-1,0") is not x,y with whole numbers, such as 3,0.'],
]) {
  test(`--moves "${moves}" is refused in one line`, () => {
    expect(solve(SMALL, "--moves", moves)).toMatchObject({ status: 2, stdout: "", stderr: `popcade: ${cause}\n` });
  });
}

test("a terminal shows progress, and Ctrl-C prints the best line so far", async () => {
  const asTerminal = ["--import", "data:text/javascript,process.stderr.isTTY = true"];
  const child = spawn(process.execPath, [...asTerminal, ...SOLVE, "--seconds", "3600", "--json"], { timeout: 60_000 });
  child.stdin.end(LARGE);
  const output = child.stdout.toArray();
  const [progress] = await once(child.stderr, "data");
  expect(String(progress)).toMatch(/ of 3600 s, best [\d,]+\. Ctrl-C stops\./);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
  expectWholeLine(JSON.parse((await output).join("")));
});
