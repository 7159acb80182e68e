import { range } from "../../src/core/numbers.ts";
import { STRENGTHS } from "../../src/core/paced-bot.ts";
import { type BotDaily, botDay, signedCode } from "./dailies.ts";

export interface BotChat {
  text: string;
  /** What each name really played, day by day. */
  played: Map<string, BotDaily[][]>;
  brokenLinks: number;
}

const MESSAGES = 200;

/** A group's chat: each friend's link for each day, among repeats, quoted replies, cut-off links and one boast. */
export async function botChat(names: readonly string[], days: readonly string[]): Promise<BotChat> {
  const played = new Map(
    names.map((name, friend) => [name, days.map((day) => botDay(day, `bot${friend}`, STRENGTHS[friend % 2]))]),
  );
  const links = await Promise.all(
    [...played].flatMap(([name, dailies]) =>
      dailies.map(async (day) => `https://popcade.example.org/#/daily?run=${await signedCode(name, day)}`),
    ),
  );
  const fillers = [
    (link: string) => `Again: ${link}`,
    (link: string) => `${link.replace(/.{1,72}/g, "> $&\n")}Well played!`,
    (link: string) => `${link.slice(0, 300)}…`,
    () => "That last board, though.",
  ];
  const rest = range(MESSAGES - links.length).map((at) => fillers[at % fillers.length](links[at % links.length]));
  const messages = [`Bubble Blitz: 999,999\n${links[0]}`, ...links.slice(1), ...rest];
  return {
    text: messages.map((message, at) => `[${at}] ${message}`).join("\n"),
    played,
    brokenLinks: rest.filter((message) => message.endsWith("…")).length,
  };
}
