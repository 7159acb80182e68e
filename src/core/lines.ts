/** A line of a user's file that holds something. */
export interface Line {
  /** Counted from 1, as an editor shows it. */
  number: number;
  text: string;
}

/** Blank lines, a spreadsheet's empty rows and a chat's code fences. */
const HOLDS_NOTHING = /^[\s,;"]*($|```)/;

export function* linesOf(file: string): Generator<Line, void> {
  for (const [index, text] of file.split(/\r\n|\r|\n/).entries()) {
    if (!HOLDS_NOTHING.test(text)) yield { number: index + 1, text };
  }
}

/** A file's comments may mention links, which does not make it one. A line alone, such as `#/blitz`, is no comment. */
export const withoutComments = (text: string): string =>
  /[\r\n]/.test(text.trim()) ? text.replace(/^[\t "\uFEFF]*#(?!\/\S*\?).*/gm, "") : text;
