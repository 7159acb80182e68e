/** Long work that yields often, so that a page can do it a little at a time. */
export type Steps<Result> = Generator<void, Result>;

export function allAtOnce<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
