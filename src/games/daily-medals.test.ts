import { expect, test } from "vitest";
import { fingerprint } from "../core/hash.ts";
import { botGame, MEDALS_VERSION, setMedals } from "../core/medals.ts";
import { STRENGTHS } from "../core/paced-bot.ts";
import { finished } from "../core/steps.ts";
import { weekOf } from "../shell/data/calendar.ts";
import { dailySetup } from "../shell/data/daily/challenge.ts";
import { modeFor } from "../shell/data/modes.ts";
import { games } from "./list.ts";

// A failure here means that past days' medals would move. Once released, the pins are never rewritten.
test.each(games.filter(({ sprint }) => sprint).map((game) => [game.id, game]))(
  "%s's twists, racers and medals are as they were pinned",
  async (id, game) => {
    const { racers, options } = game.sprint;
    const { rules } = modeFor(game, options);
    const week = weekOf("2027-01-04").map((day) => dailySetup(game, day));
    const lines = week.map((setup) => {
      const plays = STRENGTHS.map((strength) => finished(botGame(rules, setup, racers[strength]("pinned"))));
      const played = plays.map(
        ({ run, state }) => `${rules.status(state).score} ${fingerprint(`${run.actions} ${run.actionTicks}`)}`,
      );
      return `${JSON.stringify(setup)}: ${played.join(", ")}\n`;
    });
    const { targets } = finished(setMedals(rules, week[0], racers));
    const pinned = `${lines.join("")}Monday: ${JSON.stringify(targets)}\n`;
    await expect(pinned).toMatchFileSnapshot(`fixtures/medals-${MEDALS_VERSION}/${id}.txt`);
  },
  60_000,
);
