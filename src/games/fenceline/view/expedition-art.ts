import { range } from "../../../core/numbers.ts";
import { MAX_STARS } from "../../../platform/campaign/progress.ts";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import type { Lesson } from "../rules/expedition/lessons.ts";
import type { Power } from "../rules/state.ts";
import { PORTRAITS, PTERODACTYL, SPITTER, WASP } from "./enemy-art.ts";
import { figure, pixelSprite } from "./pixels.ts";

/** Puts an emblem of seven pixels each way on a box. */
function crate(emblem: string): Sprite {
  const sides = [".......", ...emblem.split(" "), "......."].map((row) => `#b${row.replaceAll(".", "b")}b#`);
  return figure(["###########", ...sides, "###########"].join(" "));
}

export const CRATES: Readonly<Record<Power, Sprite>> = {
  speed: crate("....##. ...##.. ..##... .#####. ...##.. ..##... .##...."),
  freeze: crate("...#... .#.#.#. ..###.. ###o### ..###.. .#.#.#. ...#..."),
  shield: crate("####### #hhhhh# #hhhhh# #hhhhh# .#hhh#. ..#h#.. ...#..."),
};

const STAR = `
  ....#....
  ...#y#...
  ...#y#...
  ####y####
  #yyyyyyy#
  .#yyyyy#.
  ..#yyy#..
  .#yy#yy#.
  .###.###.`;

export const WON_STAR = figure(STAR);

/** The meter's three stars, by how many of them are won. */
export const STAR_ROWS = range(MAX_STARS + 1).map((won) => {
  const rows = STAR.trim().split(/\s+/);
  const inRow = (row: string): string =>
    range(MAX_STARS)
      .map((star) => (star < won ? row : row.replaceAll("y", ".")))
      .join(".");
  return pixelSprite([".........", ...rows].map((row) => `..${inRow(row)}`).join(" "));
});

/** Surrounds a hero who has a shield. */
export const BUBBLE = figure(`
  ......hhhhh......
  ....hh.....hh....
  ..hh.........hh..
  ..h...........h..
  .h.............h.
  .h.............h.
  ${"h...............h ".repeat(5)}
  .h.............h.
  .h.............h.
  ..h...........h..
  ..hh.........hh..
  ....hh.....hh....
  ......hhhhh......`);

/** Glints around a frozen enemy. */
export const FROST = figure(`
  .h...............
  hhh............h.
  .h............hhh
  ...............h.
  ${"................. ".repeat(7)}
  ...h.............
  ..hhh.........h..
  ...h.........hhh.
  ..............h..`);

export const WARNING_DOT = figure("ee ee");
export const ALARM = figure("eee eee eee eee .e. .e. ... eee eee");

const CROWN = figure(`
  e....e....e
  ee..eee..ee
  eeeeeeeeeee
  eeyeeyeeyee
  eeeeeeeeeee
  ...........
  eeeeeeeeeee`);

export const LESSON_PORTRAITS: Readonly<Record<Lesson, Sprite>> = {
  ...PORTRAITS,
  ...CRATES,
  stars: WON_STAR,
  parting: PTERODACTYL.left[0],
  caging: PTERODACTYL.left[0],
  wasp: WASP.right[0],
  spitter: SPITTER[1],
  triceratops: CROWN,
  queen: CROWN,
  kraken: CROWN,
  dragon: CROWN,
};
