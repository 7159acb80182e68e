import type { Play } from "./play.ts";
import { problem } from "./problems.ts";
import { replay } from "./replay.ts";
import { type Rules, ticksIn } from "./rules.ts";
import type { Run } from "./run.ts";
import { fitToRules } from "./run-codec.ts";
import { unpackRun } from "./share-code.ts";

const MAX_HOURS = 2;
const MAX_TICKS = ticksIn(MAX_HOURS * 3600);
const MAX_TURNS = 20_000;

export interface Verified {
  play: Play;
  /** From the replay. Only where `checked` is false is it the sender's own word. */
  score: number;
  checked: boolean;
}

/** Replays a run that came from outside, refusing first any that would take long. */
function replayForeign(ruleBooks: readonly Rules[], foreign: Run): Play {
  const { rules, run } = fitToRules(ruleBooks, foreign);
  if (run.ticks > MAX_TICKS) throw problem("tooManyHours", { hours: MAX_HOURS });
  if (!rules.tick && run.actions.length > MAX_TURNS) throw problem("tooManyMoves", { moves: MAX_TURNS });
  return replay(rules, run);
}

/** Opens a link or code and works its score out by playing it again. */
export async function verifyRun(ruleBooks: readonly Rules[], text: string): Promise<Verified> {
  const { run, claimedScore } = await unpackRun(text);
  const play = replayForeign(ruleBooks, run);
  return { play, score: claimedScore ?? play.rules.status(play.state).score, checked: claimedScore === undefined };
}
