import type { Beat } from "../../../platform/input/first-move.ts";

const MOVE_MS = 700;
const PRESS_MS = 220;
const REST_MS = 700;

export const placeOf = ({ x, y }: Beat): string => `${x}% ${y}%`;

/** Repeats a move on the compositor, so that it costs the page no frames. Returns the function that stops it. */
export function actOut(figure: HTMLElement, beats: readonly Beat[]): () => void {
  let clockMs = 0;
  const timesMs = beats.map((beat, index) => {
    clockMs += beat.command || placeOf(beat) !== placeOf(beats[index - 1] ?? beat) ? MOVE_MS : PRESS_MS;
    return clockMs;
  });
  const duration = clockMs + REST_MS;

  /** Each pose is reached at its time. The first and the last are held until the move starts again. */
  function repeat(element: Element, poses: [atMs: number, pose: Keyframe][]): Animation {
    const frames = poses.map(([atMs, pose]) => ({ ...pose, offset: atMs / duration, easing: "ease-in-out" }));
    const held = [{ ...frames[0], offset: 0 }, ...frames, { ...frames.at(-1), offset: 1 }];
    return element.animate(held, { duration, iterations: Number.POSITIVE_INFINITY });
  }
  const follow = (selector: string, poseAt: (beat: Beat) => Keyframe): Animation[] =>
    [...figure.querySelectorAll(selector)].map((element) =>
      repeat(
        element,
        beats.map((beat, index) => [timesMs[index], poseAt(beat)]),
      ),
    );
  const [up, down] = [{ scale: 0.9 }, { scale: 1.3 }];
  const strike = (cap: HTMLElement): Animation =>
    repeat(
      cap,
      timesMs.flatMap((endMs, index): [number, Keyframe][] =>
        beats[index].command === cap.dataset.command
          ? [
              [endMs - MOVE_MS, up],
              [endMs - MOVE_MS + 100, down],
              [endMs - 100, down],
              [endMs, up],
            ]
          : [],
      ),
    );

  const animations = [
    repeat(figure.firstElementChild as Element, [
      [0, { opacity: 0 }],
      [PRESS_MS, { opacity: 1 }],
      [duration - PRESS_MS, { opacity: 1 }],
      [duration, { opacity: 0 }],
    ]),
    ...follow(".ghost-hand", (beat) => ({ translate: placeOf(beat) })),
    ...follow("i:not(:last-child)", ({ isDown }) => ({ opacity: isDown ? 1 : 0, scale: isDown ? 1 : 1.5 })),
    ...follow(".icon", ({ isDown }) => ({ scale: isDown ? 0.85 : 1 })),
    ...[...figure.querySelectorAll("kbd")].map(strike),
  ];
  return () => {
    for (const animation of animations) animation.cancel();
  };
}
