import { ticksIn } from "../../../core/rules.ts";
import { LAST_SECONDS } from "./sprint.ts";
import { type State, ticksLeft } from "./state.ts";

/** Whether the end is near: on the last life with no shield, or in a Sprint's last seconds. It changes seldom. */
export const isInDanger = (state: State): boolean =>
  state.difficulty.clock ? ticksLeft(state) <= ticksIn(LAST_SECONDS) : state.lives + state.shields === 1;
