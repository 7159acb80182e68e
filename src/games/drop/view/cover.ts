import type { Game } from "../../../platform/game.ts";
import { readBoardFile } from "../rules/file/board-file.ts";
import { stillOf } from "./still.ts";

const BOARD = `
  BG....Y..
  YGB..RBG.
  RYRRRRGBY
  GBYRBRYGR
  BBGYGBYRB`;

export const cover: Game["cover"] = stillOf(readBoardFile(BOARD).board, { width: 400, height: 250 }, [3, 2]);
