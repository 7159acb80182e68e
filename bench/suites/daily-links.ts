import { botDay } from "../../e2e/support/dailies.ts";
import { range } from "../../src/core/numbers.ts";
import type { Run } from "../../src/core/run.ts";
import { addDays, weekdayOf } from "../../src/shell/data/calendar.ts";
import { signedShare } from "../../src/shell/play/daily/day-links.ts";
import { MAX_CHAT_LENGTH } from "../../src/shell/play/share-link.ts";
import { importFolder } from "../folder.ts";
import type { HandPlay } from "../hand.ts";
import { median, percentile, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const DAYS = 210;
const ADDRESS = new URL("https://popcade.example.org/");
const NAME = "Alexandra Konstantinidou";

/** A hand's game where there is one. Only Balloon Blaster records the pointer's path: the others, shots, pops and turns. */
function runsOn(index: number, hands: ReadonlyMap<string, HandPlay[]>): Run[] {
  const day = addDays("2027-01-01", index);
  return botDay(day, SEED, "hard").map(({ run }) => {
    const plays = hands.get(run.game)?.filter(({ daily }) => daily) ?? [];
    // Each way of holding the mouse has its seven twists, Monday's first.
    const hand = plays[7 * (index % (plays.length / 7)) + weekdayOf(day)];
    const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    return { ...(hand?.play(run.seed).play.run ?? run), kind: "daily", id };
  });
}

async function rowOf(name: string, links: Run[][]): Promise<Row> {
  const lengths = await Promise.all(links.map(async (runs) => (await signedShare(NAME, runs, ADDRESS)).text.length));
  return {
    Link: name,
    Median: median(lengths),
    "99%": percentile(lengths, 0.99),
    "Fit a chat, %": (100 * lengths.filter((length) => length <= MAX_CHAT_LENGTH).length) / lengths.length,
  };
}

export const suite: Suite = {
  about: "how long the dailies' links are, one by one and a day together",
  async run() {
    const hands = await importFolder<HandPlay[]>("hands", "handPlays");
    const days = range(DAYS).map((index) => runsOn(index, hands));
    const singles = days[0].map(({ game }, place) =>
      rowOf(
        game,
        days.map((runs) => [runs[place]]),
      ),
    );
    printTable(
      `${DAYS} days, in characters, with the longest name`,
      await Promise.all([...singles, rowOf("a day", days)]),
    );
  },
};
