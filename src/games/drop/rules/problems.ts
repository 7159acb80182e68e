import { problemsIn } from "../../../core/input-error.ts";

/** What can be wrong with a board file, or with moves that are given for a board. */
export type BoardProblem =
  | "tooLong"
  | "notText"
  | "noBoard"
  | "noBubbles"
  | "noGroup"
  | "badSize"
  | "tooManyColours"
  | "tooManyRows"
  | "titleOrRow"
  | "titleOrBadSymbol"
  | "secondBoard"
  | "otherPuzzle"
  | "saveCutOff"
  | "badSymbol"
  | "wrongWidth"
  | "wrongHeight"
  | "colourPastLimit"
  | "colourPastGiven"
  | "seedNotId"
  | "badScoring"
  | "badIdCell"
  | "wrongIdLength"
  | "moveOffBoard"
  | "moveOnEmptyCell"
  | "moveOnLoneBubble";

export const boardProblem = problemsIn<BoardProblem>("drop");
