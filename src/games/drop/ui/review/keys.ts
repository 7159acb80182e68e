import { useLayoutEffect } from "preact/hooks";
import type { Study } from "../../play/study.ts";

function handlersFor(study: Study, retry: () => void): Record<string, () => void> {
  return {
    ArrowLeft: () => study.step(-1),
    ArrowRight: () => study.step(1),
    ArrowUp: () => study.choose(-1),
    ArrowDown: () => study.choose(1),
    Home: () => study.show(study.spots[0]),
    End: () => study.show(study.spots[study.spots.length - 1]),
    PageDown: study.showNextMark,
    Enter: () => study.attempt(),
    " ": () => study.attempt(),
    r: retry,
  };
}

/** They work wherever the focus is, except that a button keeps the keys that press it. */
export function useReviewKeys(study: Study, retry: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, target, altKey, ctrlKey, metaKey } = event;
      const handler = handlersFor(study, retry)[key];
      const keeper = key === "Enter" || key === " " ? "dialog, button" : "dialog";
      if (!handler || altKey || ctrlKey || metaKey || (target as Element).closest(keeper)) return;
      event.preventDefault();
      handler();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [study]);
}
