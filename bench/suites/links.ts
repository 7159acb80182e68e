import { range } from "../../src/core/numbers.ts";
import { TICKS_PER_SECOND } from "../../src/core/rules.ts";
import { packRun } from "../../src/core/share-code.ts";
import { importFolder } from "../folder.ts";
import type { HandPlay } from "../hand.ts";
import { atMost, median, medians, percentile, printTable, type Row } from "../report.ts";
import { SEED } from "../seed.ts";
import type { Suite } from "../suite.ts";

const GAMES = 20;
/** Enough for a 99th percentile. */
const DAILY_GAMES = 100;
const CHAT_MESSAGE_LENGTH = 2000;
const ADDRESS = "https://popcade.example.org/";
/** As long as the page's own. */
const RUN_ID = "1ger37iehzrjz";

async function measure({ name, daily, play }: HandPlay): Promise<Row> {
  const games = range(daily ? DAILY_GAMES : GAMES).map((game) => play(`${SEED}-${game}`));
  const runs = games.map((game) => ({ ...game.play.run, id: RUN_ID }));
  const links = await Promise.all(runs.map(async (run) => `${ADDRESS}#/${run.game}?run=${await packRun(run)}`));
  const lengths = links.map(({ length }) => length);
  return {
    Play: name,
    Games: games.length,
    Seconds: median(runs.map(({ ticks }) => ticks / TICKS_PER_SECOND)),
    Actions: median(runs.map(({ actions }) => actions.length)),
    Link: median(lengths),
    "Link, 99%": percentile(lengths, 0.99),
    ...medians(games.map(({ figures }) => figures ?? {})),
    ...(daily && { Target: atMost(percentile(lengths, 0.99), CHAT_MESSAGE_LENGTH) }),
  };
}

export const suite: Suite = {
  about: "how long links are when a modelled hand plays on the mouse",
  async run({ game }) {
    for (const [route, plays] of await importFolder<HandPlay[]>("hands", "handPlays")) {
      if (game && game !== route) continue;
      printTable(`${route}: medians, links in characters`, await Promise.all(plays.map(measure)));
    }
  },
};
