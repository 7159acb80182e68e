import type { Page } from "@playwright/test";
import type { Play } from "../src/core/play.ts";
import type { Run } from "../src/core/run.ts";
import type { Finger } from "./finger.ts";

/** A game in play on a phone: 390x844 at pixel ratio 3, with touch. */
export interface Table {
  page: Page;
  finger: Finger;
  /** The run as it stood when play began, from which a player can keep a twin of the state. */
  run: Run;
}

/** One gesture and the pause after it, about a second in all. It should not query the page: that costs time too. */
export type Move = () => Promise<void>;

/** A game that its bot plays by real input, in frames that come only from `stepFrames`. */
export interface BotGame {
  /** The same game in Node, which is what the bot looks at. */
  twin: Play;
  /** Gives the next input and steps the frames that follow it. Returns how many those were. */
  move(): Promise<number>;
}

/** Plays one game by real input, as a person would. Each `bench/players/<route>.ts` exports one as `player`. */
export interface Player {
  /** The most processor time that play should take, as a share of the peer page's. */
  target: number;
  /** A run with the default options and no moves. */
  early(): Run;
  /** An unfinished run, usually a bot's, that stands where the game is at its busiest. */
  busiest(): Run;
  /** The same for its campaign, where that draws more than the game's other modes. */
  busiestStop?(): Run;
  /** Called when play begins, and again after a game over. */
  begin(table: Table): Move | Promise<Move>;
  /** As `begin`, but the game's own bot chooses every move. */
  beginBot(table: Table): BotGame;
}
