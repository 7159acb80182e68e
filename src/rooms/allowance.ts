/** Says whether one more may pass at this time. */
export type Allowance = (nowMs: number) => boolean;

/** A token bucket, which starts full. */
export function createAllowance(perSecond: number, burst: number): Allowance {
  let tokens = burst;
  let countedToMs = 0;
  return (nowMs) => {
    tokens = Math.min(burst, tokens + (Math.max(0, nowMs - countedToMs) / 1000) * perSecond);
    countedToMs = nowMs;
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}
