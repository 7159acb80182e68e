import type { Problem } from "../../core/problems.ts";
import { catalogue } from "./catalogue.ts";

/** What the widgets say, and what several games have in common. */
export const common = catalogue("common", {
  back: "Back",
  close: "Close",
  importing: { placeholder: "Paste here", chooseFile: "Choose a file", open: "Open" },
  stars: { spoken: { one: "{won} of {count} star", other: "{won} of {count} stars" }, short: "{won}/{most}" },
  colours: {
    red: "red",
    yellow: "yellow",
    blue: "blue",
    green: "green",
    purple: "purple",
    orange: "orange",
    cyan: "cyan",
    pink: "pink",
    grey: "grey",
  },
  keys: { Space: "Space", Enter: "Enter", Escape: "Esc", Backspace: "Backspace", Shift: "Shift", Control: "Ctrl" },
  padButtons: { select: "Select", start: "Start" },
  problems: {
    endsEarly: "This run is damaged: its data ends early.",
    numberTooLarge: "This run is damaged: it holds a number that is too large.",
    badHeader: "This run is damaged: its header cannot be read.",
    wrongLength: "This run is damaged: its length is wrong.",
    badOptions: "This run is damaged: its options are not valid.",
    illegalMove: "This run is damaged: move {move} is against the rules.",
    pastTheEnd: "This run is damaged: it goes on after the game is over.",
    newerRun: "This run was made by a newer version of Popcade. Update Popcade to open it.",
    newerLink: "This link was made by a newer version of Popcade. Update Popcade to open it.",
    unknownGame: "This run is of a game that this copy of Popcade does not have: {game}.",
    tooManyHours: "This run is too long to replay: the limit is {hours} hours.",
    tooManyMoves: "This run is too long to replay: the limit is {moves} moves.",
    runTooLarge: "This run is too large to open: the limit is {megabytes} MB of moves.",
    notACode: "This is not a Popcade link or code.",
    codeCutOff: "This link or code is cut off. Ask for the whole of it again.",
    codeDamaged: "This link or code is damaged. Copy it again, exactly as it was sent.",
    fileTooLarge: "This file is too large: the limit is {megabytes} MB.",
    notUnicode: "{name} is not UTF-8 or UTF-16 text. Save it as UTF-8, and try again.",
    fileUnreadable: "Cannot read {name}: it is a folder, or it has been moved.",
  } as const satisfies Record<Problem, unknown>,
});
