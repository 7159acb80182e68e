import { useLayoutEffect } from "preact/hooks";
import { commandFor } from "../../../../platform/input/keys.ts";
import type { Study } from "../../play/study.ts";

const KEYS = {
  back: ["ArrowLeft"],
  forward: ["ArrowRight"],
  previousGroup: ["ArrowUp"],
  nextGroup: ["ArrowDown"],
  first: ["Home"],
  last: ["End"],
  nextMark: ["PageDown"],
  attempt: ["Enter", "NumpadEnter", "Space"],
  retry: ["r"],
};

type Command = keyof typeof KEYS;

function handlersFor(study: Study, retry: () => void): Record<Command, () => void> {
  function choose(direction: 1 | -1): void {
    study.choose(direction);
    // A button that kept the focus would take the Enter that is meant to try this group.
    document.querySelector<HTMLElement>(".review-graph input")?.focus({ preventScroll: true });
  }
  return {
    back: () => study.step(-1),
    forward: () => study.step(1),
    previousGroup: () => choose(-1),
    nextGroup: () => choose(1),
    first: () => study.show(study.spots[0]),
    last: () => study.show(study.spots[study.spots.length - 1]),
    nextMark: study.showNextMark,
    attempt: () => study.attempt(),
    retry,
  };
}

/** They work wherever the focus is, except that a button keeps the keys that press it. */
export function useReviewKeys(study: Study, retry: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const command = commandFor(KEYS, event) as Command | undefined;
      if (!command || (event.target as Element).closest(command === "attempt" ? "dialog, button" : "dialog")) return;
      event.preventDefault();
      handlersFor(study, retry)[command]();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [study]);
}
