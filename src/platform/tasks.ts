/** Lets the page draw, and take input, before work goes on. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** A hidden tab has no frames. */
const LONGEST_FRAME_MS = 200;

/** Lets what has just been rendered reach the screen before work goes on. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
