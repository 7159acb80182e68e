import type { Level } from "../level.ts";
import packed from "./packed.json";

/** The puzzles of levels.txt with their pars, as `npm run campaign` packs them: it is a quarter smaller in the page. */
export const campaign: readonly Level[] = packed.map((entry) => {
  const [title, par, rows] = entry.split("|");
  return { title, par: Number(par), rows: rows.split(" ") };
});
