import { playWith } from "../../src/core/bot.ts";
import { startPlay } from "../../src/core/play.ts";
import { replay } from "../../src/core/replay.ts";
import { createCarnivalBot, EXPERT } from "../../src/games/balloons/bot/carnival-bot.ts";
import { carnivalRules } from "../../src/games/balloons/rules/carnival/rules.ts";

/** An expert bot's run of a fairground, up to `ticksBefore` ticks before its state first `isThere`. */
export function carnivalRun(fairground, isThere, ticksBefore = 0) {
  const options = { mode: "carnival", fairground };
  const play = startPlay(carnivalRules, { id: fairground, kind: "puzzle", seed: "show", options });
  const bot = createCarnivalBot("show", EXPERT);
  while (!isThere(play.state)) {
    if (carnivalRules.isOver(play.state)) throw new Error("The bot's game ended before it got there.");
    playWith(play, bot, play.run.ticks + 1);
  }
  return replay(carnivalRules, play.run, play.run.ticks - ticksBefore).run;
}

export const almostWon = (fairground) => carnivalRun(fairground, ({ phase }) => phase === "won", 1);
