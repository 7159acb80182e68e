import type { CarnivalOptions, EndlessOptions } from "./carnival/rules.ts";
import type { SprintOptions } from "./sprint.ts";
import type { Options } from "./state.ts";

/** The options of any of the game's modes. */
export type AnyOptions = Options | SprintOptions | CarnivalOptions | EndlessOptions;
