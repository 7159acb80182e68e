import type { Run } from "../src/core/run.ts";
import { importFolder } from "./folder.ts";
import type { Player } from "./player.ts";
import type { Inputs } from "./suite.ts";

/** By route. */
export const players = await importFolder<Player>("players", "player");

export const playersFor = ({ game }: Inputs): [string, Player][] =>
  [...players].filter(([route]) => !game || route === game);

/** Each game early and at its busiest. */
export const stagesFor = (inputs: Inputs): { name: string; player: Player; run: Run }[] =>
  playersFor(inputs).flatMap(([route, player]) => [
    { name: `${route}, early`, player, run: player.early() },
    { name: `${route}, busiest`, player, run: player.busiest() },
    ...(player.busiestStop ? [{ name: `${route}, campaign`, player, run: player.busiestStop() }] : []),
  ]);
