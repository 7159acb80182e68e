import { fitMatch } from "./match/match-codec.ts";
import { type MatchPlay, replayMatch } from "./match/match-play.ts";
import type { Play } from "./play.ts";
import { problem } from "./problems.ts";
import { replay } from "./replay.ts";
import { type Rules, ticksIn } from "./rules.ts";
import type { Run } from "./run.ts";
import { fitToRules } from "./run-codec.ts";
import { type SharedRun, unpack, unpackRun } from "./share-code.ts";

const MAX_HOURS = 2;
const MAX_TICKS = ticksIn(MAX_HOURS * 3600);
const MAX_TURNS = 20_000;

export interface Verified {
  play: Play;
  /** From the replay. Only where `checked` is false is it the sender's own word. */
  score: number;
  checked: boolean;
  /** Where the code holds a name and any number of runs, of which this is the first. */
  signed?: { name: string; runs: Verified[] };
}

/** Replays a run that came from outside, refusing first any that would take long. */
export function replayForeign(ruleBooks: readonly Rules[], foreign: Run): Play {
  const { rules, run } = fitToRules(ruleBooks, foreign);
  if (run.ticks > MAX_TICKS) throw problem("tooManyHours", { hours: MAX_HOURS });
  if (!rules.tick && run.actions.length > MAX_TURNS) throw problem("tooManyMoves", { moves: MAX_TURNS });
  return replay(rules, run);
}

function check(ruleBooks: readonly Rules[], { run, claimedScore, signed }: SharedRun): Verified {
  if (signed) {
    const runs = signed.runs.map((each) => check(ruleBooks, { run: each }));
    return { ...runs[0], signed: { name: signed.name, runs } };
  }
  const play = replayForeign(ruleBooks, run);
  return { play, score: claimedScore ?? play.rules.status(play.state).score, checked: claimedScore === undefined };
}

/** Opens a link or code and works its score out by playing it again. */
export const verifyRun = async (ruleBooks: readonly Rules[], text: string): Promise<Verified> =>
  check(ruleBooks, await unpackRun(text));

/** The same for a code that may also hold a match. */
export async function verifyCode(ruleBooks: readonly Rules[], text: string): Promise<Verified | MatchPlay> {
  const shared = await unpack(text);
  if (!("match" in shared)) return check(ruleBooks, shared);
  const { rules, match } = fitMatch(ruleBooks, shared.match);
  return replayMatch(rules, match);
}

export const gameOf = (verified: Verified | MatchPlay): string =>
  ("play" in verified ? verified.play.run : verified.setup).game;
