import { advance, lengthOf, replay } from "../../core/replay.ts";
import type { Rules } from "../../core/rules.ts";
import type { Rival } from "../data/saves.ts";

/** The rival's score after any number of turns or ticks. Past their end, or without their moves, it is the final one. */
export function rivalScores(rules: Rules, { run, score }: Rival): (position: number) => number {
  const play = replay(rules, run, 0);
  const scores = new Int32Array(lengthOf(rules, run));
  for (let position = 0; position < scores.length; position++) {
    scores[position] = rules.status(play.state).score;
    advance(play, run, []);
  }
  return (position) => scores[position] ?? score;
}
