import { readFileSync } from "node:fs";
import type { PinnedRun } from "../../src/core/golden.ts";
import type { Run } from "../../src/core/run.ts";
import { unpackRun } from "../../src/core/share-code.ts";
import type { MapId } from "../../src/games/fenceline/rules/expedition/maps.ts";

const RUNS: PinnedRun[] = JSON.parse(readFileSync("src/games/fenceline/rules/golden/fixtures/runs.json", "utf8"));

/** A bot's three-star run of a map. */
export const expeditionCode = (map: MapId): string =>
  (RUNS.find(({ name }) => name === `Expedition, ${map}, three stars`) as PinnedRun).code;

/** The same, as if it had been started from the campaign's map. */
export async function expeditionRun(map: MapId): Promise<Run> {
  const { run } = await unpackRun(expeditionCode(map));
  return { ...run, id: "expedition", kind: "puzzle" };
}
