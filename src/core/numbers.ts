export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** The value that lies `share` of the way from `from` to `to`. */
export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** 0, 1, … up to `count - 1`. */
export function range(count: number): number[] {
  // `Array.from` takes many times as long.
  const numbers: number[] = [];
  while (numbers.length + 1 <= count) numbers.push(numbers.length);
  return numbers;
}
