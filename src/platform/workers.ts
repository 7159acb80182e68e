/** The page's end of a worker that answers each question with one message. */
export interface OpenWorker<Question, Answer> {
  /** Wait for each answer before asking again. A worker that fails never answers, so the caller keeps a deadline. */
  ask(question: Question): Promise<Answer>;
  /** Ends the worker at once. A question that it was working on is never answered. */
  close(): void;
}

/**
 * Import the worker's class with `?worker&inline`. It then starts from a blob, which is all that the policy allows,
 * and works from `file://`.
 */
export function openWorker<Question, Answer>(worker: Worker): OpenWorker<Question, Answer> {
  return {
    ask: (question) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
        worker.postMessage(question);
      }),
    close: () => worker.terminate(),
  };
}

/** The worker's end. */
export function answerWith<Question, Answer>(answer: (question: Question) => Answer): void {
  self.onmessage = ({ data }: MessageEvent<Question>) => self.postMessage(answer(data));
}
