import type { Sprite } from "../../../platform/drawing/sprite.ts";
import type { Enemy } from "../rules/state.ts";
import { figure, mirrored } from "./pixels.ts";

const WINGS_UP = `
  ..ee.............
  ...eee...........
  ...eeee..ee......
  ....eeee..eeee...
  ....eeeee..eoee..
  .....eeee..eeeeee
  e....eeeeeeee....
  .eeeeeeeeeee.....
  ....eeeeeee......
  ...e.e...........
  .................
  .................
  .................`;

const WINGS_LEVEL = `
  .................
  .................
  .........ee......
  ..........eeee...
  ...........eoee..
  .eeeeeee...eeeeee
  ...eeeeeeeeee....
  eeeeeeeeeeee.....
  ....eeeeeee......
  ...e.e...........
  .................
  .................
  .................`;

const WINGS_DOWN = `
  .................
  .........ee......
  ..........eeee...
  ...........eoeeee
  ...........eee...
  e....eeeeeeee.ee.
  .eeeeeeeeeee.....
  ....eeeeeee......
  ...e.eeeee.......
  .....eeee........
  .....eee.........
  ....eee..........
  ....e............`;

const FLAP = [WINGS_UP, WINGS_LEVEL, WINGS_DOWN, WINGS_LEVEL];

export const PTERODACTYL: Readonly<Record<"left" | "right", Sprite[]>> = {
  right: FLAP.map(figure),
  left: FLAP.map(mirrored).map(figure),
};

const SCUTTLING = `
  e.e........
  eee.....eee
  .e.e...e.e.
  .eeeeeeeee.
  ..eoeeeoe..
  .eeeeeeeee.
  e.eeeeeee.e
  .e..e..e...`;

export const CRAWLER = [SCUTTLING, mirrored(SCUTTLING)].map(figure);

/** On its back, and hollow: it can do no harm. */
export const CRAWLER_DAZED = figure(`
  .e..e.e..e.
  ..e.e.e.e..
  .eeeeeeeee.
  .eoooooooe.
  .eoeeoeeoe.
  ..eoooooe..
  ...eeeee...`);

const MOLE_HEAD = `
  ....eeeee....
  ...eeeeeee...
  ..eeeeeeeee..
  ..eeoeeeoee..
  ..eeeeeeeee..
  ..eeeoooeee..`;

const MOLEHILL = `
  .j.jjjjjjj.j.
  jjjjj.jjjjjjj`;

export const MOLE = [
  `${MOLE_HEAD}
  e.eeeeoeeee.e
  eeeeeeeeeeeee ${MOLEHILL}`,
  `............. ${MOLE_HEAD}
  eeeeeeeeeeeee ${MOLEHILL}`,
].map(figure);

export const FUSE = [
  `....e....
   ....e....
   ...eee...
   ..eeyee..
   eeeyoyeee
   ..eeyee..
   ...eee...
   ....e....
   ....e....`,
  `e.......e
   .ee...ee.
   .eeeeeee.
   ..eyyye..
   ..eyoye..
   ..eyyye..
   .eeeeeee.
   .ee...ee.
   e.......e`,
].map(figure);

const WASP_BODY = `
  ...#####.eee.
  ..#y#y#yeeoee
  ee#y#y#yeeeee
  ..#y#y#y#eee.
  ...#####.....`;

const HOVERING = [
  `..##..##....e
   .#oo##oo#..e.
   ..##o#o#..e.. ${WASP_BODY}`,
  `............e
   .###...##..e.
   #ooo##oo#.e.. ${WASP_BODY}`,
];

export const WASP: Readonly<Record<"left" | "right", Sprite[]>> = {
  right: HOVERING.map(figure),
  left: HOVERING.map(mirrored).map(figure),
};

const STALK = `
  .pp...p...pp.
  ..ppp.p.ppp..
  ....ppppp....`;

/** At rest, and swollen. */
export const SPITTER = [
  `.............
   ......e......
   ....eeeee....
   ...eeeeeee...
   ..eeoeeeoee..
   ...eeeeeee...
   ...eeoooee...
   ....eeeee....
   ......p...... ${STALK}`,
  `.....eee.....
   ...eeeeeee...
   ..eooeeeooe..
   eeeeoeeeoeeee
   eyeeeeeeeeeye
   eeeeeoooeeeee
   ..eeeoyoeee..
   ...eeoooee...
   .....eee..... ${STALK}`,
].map(figure);

export const SHOT = figure(".eee. eeyee eyyye eeyee .eee.");

export const PORTRAITS: Readonly<Record<Enemy, Sprite>> = {
  pterodactyl: PTERODACTYL.right[0],
  crawler: CRAWLER[0],
  fuse: FUSE[0],
  mole: MOLE[0],
};
