const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const OPENING = "「（“";
const CLOSING = "、。！？，：」）”ー々っゃゅょ";

/**
 * What a line should not end within: a word, a run of katakana, or one letter of a script without spaces.
 * Marks that must not end or begin a line cling to it.
 */
const PIECE = new RegExp(
  String.raw` ?[${OPENING}]?([\p{sc=Katakana}ー]+|[^ ${UNSPACED}${OPENING}${CLOSING}]+|.)[${CLOSING}]*`,
  "gu",
);

/** Breaks text into lines that fit: between words where it can, and else within one. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines = [""];
  function add(piece: string): void {
    const line = lines[lines.length - 1];
    if (fits(line + piece)) {
      lines[lines.length - 1] += piece;
      return;
    }
    const letters = [...piece.trimStart()];
    if (line) lines.push("");
    if (letters.length > 1) letters.forEach(add);
    else lines[lines.length - 1] = letters.join("");
  }
  text.match(PIECE)?.forEach(add);
  return lines;
}
