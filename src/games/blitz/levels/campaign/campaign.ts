import { boardId, type Level } from "../level.ts";
import packed from "./packed.json";

const entries = packed.map((entry) => entry.split("|"));

/** The puzzles of levels.txt with their pars, as `npm run campaign` packs them: it is a quarter smaller in the page. */
export const campaign: readonly Level[] = entries.map(([, par, rows]) => ({ par: Number(par), rows: rows.split(" ") }));

/** In the campaign's order: the ID under which the catalogue has each puzzle's title. */
export const titleIds: readonly string[] = entries.map(([id]) => id);

/** The ID that a heading in levels.txt stands for. */
export const titleIdOf = (heading: string): string => heading.replace(/[ '-]/g, "");

const places = new Map(campaign.map((level, index) => [boardId(level), index]));

/** Counted from 0, given a board's ID. */
export const placeInCampaign = (board: string): number | undefined => places.get(board);
