import { problemsIn } from "./input-error.ts";

/** What can be wrong with a run, a link or a file, whichever game it is for. */
export type Problem =
  | "endsEarly"
  | "numberTooLarge"
  | "badHeader"
  | "wrongLength"
  | "badOptions"
  | "illegalMove"
  | "pastTheEnd"
  | "newerRun"
  | "newerLink"
  | "unknownGame"
  | "tooManyHours"
  | "tooManyMoves"
  | "runTooLarge"
  | "deliveryLeftOut"
  | "illegalInMatch"
  | "wrongRounds"
  | "roundTooLong"
  | "notARun"
  | "notACode"
  | "codeCutOff"
  | "codeDamaged"
  | "fileTooLarge"
  | "fileUnreadable"
  | "notUnicode";

export const problem = problemsIn<Problem>("common");
