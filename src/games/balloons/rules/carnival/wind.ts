import { perTick, ticksIn } from "../../../../core/rules.ts";
import { type State, stageOf } from "./state.ts";

export interface Gust {
  /** 1 for to the right, -1 for to the left. Gusts take turns. */
  direction: number;
  /** Since it was signalled. */
  ticks: number;
  /** In pixels a tick; 0 while it is only signalled. */
  push: number;
}

export function gustOf({ tuning, wave, boss, phase, phaseTicks, side }: State): Gust | undefined {
  const speed = (boss ? stageOf(boss) : wave)?.wind;
  if (!speed || phase !== "fight") return undefined;
  const { everySeconds, warnSeconds, blowSeconds } = tuning.gust;
  const ticks = phaseTicks % ticksIn(everySeconds);
  if (ticks >= ticksIn(warnSeconds + blowSeconds)) return undefined;
  const direction = Math.floor(phaseTicks / ticksIn(everySeconds)) % 2 === 0 ? side : -side;
  return { direction, ticks, push: ticks < ticksIn(warnSeconds) ? 0 : direction * perTick(speed) };
}
