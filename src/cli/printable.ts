/** What a terminal would obey rather than show: control codes but the line feed, and changes of direction. */
const OBEYED = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Makes a stranger's text safe to print. The escapes are JSON's, so JSON keeps its meaning. */
export const printable = (text: string): string =>
  text.replace(OBEYED, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`);
