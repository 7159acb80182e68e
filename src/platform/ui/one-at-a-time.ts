import { useRef } from "preact/hooks";

/** Ignores calls while the last is still at work, so that a double press does a slow job once. */
export function useOneAtATime<Given extends unknown[]>(
  work: (...given: Given) => Promise<void>,
): (...given: Given) => Promise<void> {
  const running = useRef<Promise<void>>(undefined);
  return (...given) => {
    running.current ??= work(...given).finally(() => {
      running.current = undefined;
    });
    return running.current;
  };
}
