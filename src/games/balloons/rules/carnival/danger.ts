import type { State } from "./state.ts";

/** Whether a boss is being fought, or the last life is at stake. It changes seldom. */
export const isInDanger = ({ boss, lives }: State): boolean => boss !== undefined || lives === 1;
