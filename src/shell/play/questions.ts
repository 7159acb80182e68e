import type { Run } from "../../core/run.ts";
import type { Game } from "../../platform/game.ts";

/** Put to the player before a new run takes the place of one that has begun. */
export interface ReplaceQuestion {
  game: Game;
  waiting: Run;
  replace(): void;
  keep(): void;
  dismiss(): void;
}

/** Put to the player before they see the deal of a daily that could still count. */
export interface SpoilerQuestion {
  game: Game;
  day: string;
  /** Whether going on ends a first try that has begun. Otherwise the daily becomes practice. */
  endsTry: boolean;
  goOn(): void;
  dismiss(): void;
}

export type Question = ReplaceQuestion | SpoilerQuestion;
