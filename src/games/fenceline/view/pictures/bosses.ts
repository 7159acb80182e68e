import type { BossId } from "../../rules/state.ts";

export const BOSS_SIZE = 36;

/** Each boss facing right, in the strokes of `sketch`: the two frames of what moves, and then the rest. */
export const BOSS_SKETCHES: Readonly<Record<BossId, [string, string, string]>> = {
  triceratops: [
    "plum! R7 24 4 7 R18 24 4 5",
    "plum! R9 24 4 5 R16 24 4 7",
    `red! O14 20 10 7 P6 17 1 14 5 23 yellow! O21 15 5 10 orange O20 9 1 O18.5 15 1 O20 21 1
    red! O26 19 6 O31 22 3.5 3 white! P25 13 33 6 29 15 P31 19 34 14 34 20 white R25 17 3 ink R27 18 1 2 L1 24 15 28 17 L1 29 23 33 23`,
  ],
  queen: [
    "ice!= O8 11 7 4 O9 18 5 2",
    "ice!= O7 15 6 3 O10 21 5 2",
    `white! P16 29 20 29 18 35 orange! O18 23 7 8 ink R11 21 14 2 R12 26 12 2 orange! O18 13 6 5
    yellow! P13 8 12 2 15.5 5 18 1 20.5 5 24 2 23 8 white= R13 11 4 3 ink= R15 12 2 L1 13 10 16 11 R17 16 1`,
  ],
  kraken: [
    "plum!= L3 12 20 6 24 2 19 L3 14 22 11 30 6 31 L2 17 22 16 33",
    "plum!= L3 12 20 5 21 3 27 L3 14 22 10 28 11 33 L2 17 22 17 31",
    `violet!= P18 1 7 10 11 11 9 19 13 24 18 24 pink= O15 8 1 yellow= O13.5 16 3 ink= R13 15 2 3 L1 10 12 16 14 O18 22 2 1`,
  ],
  dragon: [
    "orange! P17 19 14 3 9 7 2 6 5 12 3 16",
    "orange! P17 17 8 11 1 15 4 18 3 23 10 21",
    `red! O16 22 8 7 L3 10 26 4 29 2 25 L5 20 19 24 12 O25 11 5 O30 13 4.5 3 R12 27 3 5 R19 27 3 5
    yellow O19 23 3 4 white! P21 7 19 1 25 6 yellow R25 9 3 2 ink R27 9 1 2 L1 24 7 28 9 L1 28 14 33 14 white R30 15 1`,
  ],
};
