import { catalogue } from "../../../platform/text/catalogue.ts";
import type { BoardProblem } from "../rules/problems.ts";

export const text = catalogue("drop", {
  title: "Bubble Drop",
  tagline: "Pop big groups. Clear the board.",
  endings: {
    cleared: "You cleared the board!",
    noMoves: { one: "No moves left, with {count} bubble to go.", other: "No moves left, with {count} bubbles to go." },
  },
  feats: { largestGroup: "Largest group" },

  sizes: { easy: "Easy", normal: "Normal", standard: "Standard", custom: "Custom" },
  boards: {
    imported: "Imported",
    custom: { other: "{width}x{height}, {count} colours" },
    random: "random",
  },
  menu: {
    board: "Board",
    width: "Width",
    height: "Height",
    colours: "Colours",
    random: "Purely random",
    aboutImported: "The board that you imported",
    aboutClearable: { other: "{width} × {height}, {count} colours, always clearable" },
    aboutRandom: { other: "{width} × {height}, {count} colours, may not be clearable" },
  },
  files: {
    import: "Import",
    importBoard: "Import a board",
    export: "Export",
    exportBoard: "Export a board",
    whatToPaste: "Paste rows of letters or digits, top row first, or a game ID from Simon Tatham's Same Game.",
    copied: "Copied the board as a game ID.",
    saved: "Saved the board as a game ID.",
  },

  commands: {
    left: "Cursor left",
    right: "Cursor right",
    up: "Cursor up",
    down: "Cursor down",
    pop: "Pop",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    next: "Next group",
    previous: "Previous group",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    column: "Read the column",
    describe: "Describe the board",
  },
  taps: { label: "Pop by touch with", two: "Two taps", one: "One tap" },
  teach: {
    mouse: "Point at a group of one colour, and click to pop it.",
    oneTap: "Tap a group to pop it.",
    twoTaps: "Tap a group twice to pop it.",
    keys: "{moves} move, {pop} pops, {next} finds a group, {undo} undoes.",
  },
  panel: { bubblesLeft: "Bubbles left", copy: "Copy", copyBoard: "Copy the board as a game ID" },
  pan: { left: "Pan left", right: "Pan right", up: "Pan up", down: "Pan down" },
  hintForPoints: "This board cannot be cleared from here, so the hint goes for points.",

  canvas: {
    points: "+{points}",
    great: "Great! +{points}",
    huge: "Huge! +{points}",
    colossal: "Colossal! +{points}",
    allClear: "All clear!",
    noMoves: "No moves left",
    // Each of these is the label under a large number of bubbles.
    inGroup: { one: "in this group, for {count} point", other: "in this group, for {count} points" },
    inPair: "in this pair",
    toGo: { other: "to go" },
  },

  // For screen readers. `{colour}` is a colour's bare name, as on a label.
  speech: {
    cursor: {
      alone: "{colour}, alone.",
      group: "{colour}, group of {size}, worth {points}.",
    },
    cursorAfterMove: {
      alone: "Now on {colour}, alone.",
      group: "Now on {colour}, group of {size}, worth {points}.",
    },
    hint: "Hint: {colour}, group of {size}, worth {points}.",
    place: "Column {column}, row {row}.",
    column: "Column {column}, from the bottom: {colours}.",
    score: "Score {score}.",
    columns: { one: "{count} column with {tallies}.", other: "{count} columns with {tallies}." },
    tallies: {
      red: { other: "{count} red" },
      yellow: { other: "{count} yellow" },
      blue: { other: "{count} blue" },
      green: { other: "{count} green" },
      purple: { other: "{count} purple" },
      orange: { other: "{count} orange" },
      cyan: { other: "{count} cyan" },
      pink: { other: "{count} pink" },
      grey: { other: "{count} grey" },
    },
    groups: { one: "{count} group, the largest of {size}.", other: "{count} groups, the largest of {size}." },
    popped: {
      red: { other: "Popped {count} red for {points}." },
      yellow: { other: "Popped {count} yellow for {points}." },
      blue: { other: "Popped {count} blue for {points}." },
      green: { other: "Popped {count} green for {points}." },
      purple: { other: "Popped {count} purple for {points}." },
      orange: { other: "Popped {count} orange for {points}." },
      cyan: { other: "Popped {count} cyan for {points}." },
      pink: { other: "Popped {count} pink for {points}." },
      grey: { other: "Popped {count} grey for {points}." },
    },
    emptied: { one: "{count} column emptied.", other: "{count} columns emptied." },
    progress: { one: "Score {score}, {count} bubble left.", other: "Score {score}, {count} bubbles left." },
    loneBubble: "That bubble is alone. A group needs two or more.",
    undone: "Undone.",
    nothingToUndo: "Nothing to undo.",
    nothingToRedo: "Nothing to redo.",
  },

  comparison: {
    you: "You",
    solver: "Solver",
    searching: "The solver is searching…",
    ahead: "You beat the solver!",
    behind: "You {score}, solver {best}.",
    level: "You matched the solver.",
    perfect: "A perfect game: no line scores more.",
    unclearable: "This board cannot be cleared.",
    watch: "Watch the solver",
    stop: "Stop",
    searchOn: "Search on",
    exportBoard: "Export the board",
  },

  help: {
    popping:
      "Pop a group of two or more bubbles of one colour, joined above, below, left or right. The bubbles above fall, and empty columns close up to the left.",
    pictureBefore: "Five red bubbles are selected, worth 9.",
    pictureAfter: "They have popped: a blue bubble has fallen and the empty column has closed.",
    scoring:
      "A group of n is worth (n − 2)², so save one colour for a single huge pop. The game ends when no group is left. An empty board pays {bonus}, and leftovers cost nothing.",
    bubbles: "Bubbles",
    points: "Points",
    pointing:
      "Click a group to pop it, or tap it once to select it and again to pop it. On a large board, zoom by pinching, the wheel or the buttons, and pan by dragging or the arrows at its edges.",
    undoing: "Undo as often as you like. Your first finish sets the record, which notes any undo or hint.",
  },

  notes: {
    firstOfSeveral: "This is the first of {boards} boards in the file.",
    joinedOverGap: "The rows above and below the gap before line {line} were read as one board.",
    movesLeftOut: "This is the board that the saved game began with. Its moves are left out.",
    gapsClosed: "The board had gaps, so its bubbles have fallen and its columns have closed up.",
  },
  problems: {
    tooLong: "This is too long for a board: the limit is {limit} characters.",
    notText: "This is not plain text: save the board as UTF-8 text.",
    noBoard: "There is no board here: expected rows of letters or digits, or an ID.",
    noBubbles: "This board has no bubbles: every cell is empty.",
    noGroup: "This board has no group of two, so there is nothing to pop.",
    badSize: "Line {line}: the board is {width}x{height}, but each side must be from 1 to {limit}.",
    tooManyColours: { other: "Line {line}: {count} colours are too many: the limit is {limit}." },
    tooManyRows: "Line {line}: there are too many rows: the limit is {limit}.",
    titleOrRow:
      'Line {line}: this could be a title or the top row: put # before a title, or "width height colours" above a row.',
    titleOrBadSymbol:
      "Line {line}: this could be a title, or a top row whose cell {cell} is {symbol}: put # before a title, or mend the cell.",
    secondBoard:
      "Line {line}: this could start a second board: keep one board in a file, or if it is all one, remove the gap above.",
    otherPuzzle: "Line {line}: this is a saved game of {name}, not of Same Game.",
    saveCutOff: "Line {line}: this saved game ends before its board.",
    badSymbol: 'Line {line}: cell {cell} is {symbol}, but must be one letter or digit, "." or "-".',
    wrongWidth: {
      one: "Line {line}: this row has {count} cell, but the board is {width} wide.",
      other: "Line {line}: this row has {count} cells, but the board is {width} wide.",
    },
    wrongHeight: {
      one: "Line {line}: the height is given as {height}, but the board has {count} row.",
      other: "Line {line}: the height is given as {height}, but the board has {count} rows.",
    },
    colourPastLimit:
      "Line {line}: too many colours: {symbol} in cell {cell} makes {colours}, but the limit is {limit}.",
    colourPastGiven:
      "Line {line}: too many colours: {symbol} in cell {cell} makes {colours}, but line {sizeLine} gives {limit}.",
    seedNotId: "Line {line}: this is a random seed, which holds no board: copy the game ID, with a colon.",
    badScoring: "Line {line}: scoring must be s1 or s2, not s{scoring}.",
    badIdCell: "Line {line}: cell {cell} is {symbol}, but must be a number from 0 to {limit}.",
    wrongIdLength: {
      one: "Line {line}: the ID has {count} cell, but {width}x{height} needs {needed}.",
      other: "Line {line}: the ID has {count} cells, but {width}x{height} needs {needed}.",
    },
    moveOffBoard: "Move {number} ({move}) is outside the {width}x{height} board.",
    moveOnEmptyCell: "Move {number} ({move}) is an empty cell.",
    moveOnLoneBubble: "Move {number} ({move}) is a bubble with no neighbour of its colour.",
  } satisfies Record<BoardProblem, unknown>,
});
