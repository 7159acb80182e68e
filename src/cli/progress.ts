const REFRESH_MS = 100;
const ERASE_LINE = "\r\x1b[K";

/** Keeps one line of a terminal up to date. Returns a function that takes the line away again. */
export function showProgress(text: () => string): () => void {
  if (!process.stderr.isTTY) return () => {};
  const timer = setInterval(() => process.stderr.write(ERASE_LINE + text()), REFRESH_MS);
  return () => {
    clearInterval(timer);
    process.stderr.write(ERASE_LINE);
  };
}
