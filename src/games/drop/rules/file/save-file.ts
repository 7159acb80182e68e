import { quoted } from "../../../../core/input-error.ts";
import type { Line } from "../../../../core/lines.ts";
import { readGameId } from "./game-id.ts";
import { problemAt, type WrittenBoard } from "./written-board.ts";

/** Simon Tatham's puzzles save a game as lines of `KEY:length:value`. */
const RECORD = /^\s*([A-Z]+)\s*:\d+:(.*)/;

export const startsSaveFile = ({ text }: Line): boolean => RECORD.exec(text)?.[1] === "SAVEFILE";

/** Reads the board that a saved game of Same Game began with. */
export function readSaveFile(lines: Line[]): WrittenBoard {
  function record(key: string): Line | undefined {
    const line = lines.find(({ text }) => RECORD.exec(text)?.[1] === key);
    return line && { ...line, text: line.text.replace(RECORD, "$2").trim() };
  }
  const [game, parameters, cells] = ["GAME", "CPARAMS", "DESC"].map(record);
  if (game && game.text !== "Same Game") throw problemAt(game, "otherPuzzle", { name: quoted(game.text) });
  if (!game || !parameters || !cells) throw problemAt(lines[lines.length - 1], "saveCutOff");
  const board = readGameId([{ ...cells, text: `${parameters.text}:${cells.text}` }]);
  return { ...board, notes: record("MOVE") ? [{ id: "movesLeftOut" }] : [] };
}
