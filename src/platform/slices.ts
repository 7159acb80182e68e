/** Does long work a little at a time, so that input and frames come between the slices. */
export async function inSlices<Value>(steps: Generator<void, Value>, sliceMs: number): Promise<Value> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const untilMs = performance.now() + sliceMs;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < untilMs);
  }
}
