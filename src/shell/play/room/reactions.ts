import { computed, effect, untracked } from "@preact/signals";

export type Stop = () => void;

/** Calls `react` with each new value. Whatever that returns is called before the next one, and at the end. */
export function onEach<Value>(read: () => Value, react: (value: Value) => Stop | undefined): Stop {
  const value = computed(read);
  return effect(() => {
    const latest = value.value;
    return untracked(() => react(latest));
  });
}

/** Acts each time that something becomes true. */
export const whenever = (isSo: () => boolean, act: () => void): Stop =>
  onEach(isSo, (isTrue) => {
    if (isTrue) act();
    return undefined;
  });

export const stopAll =
  (stops: readonly Stop[]): Stop =>
  () => {
    for (const stop of stops) stop();
  };
