import { CLOWN, OCTOPUS, RINGMASTER, SCARECROW, STORM } from "./boss-designs.ts";
import type { Fairground } from "./design.ts";

/** Plain formations, then the splitter, then armour. */
const MEADOW = {
  id: "meadow",
  pace: 1.2,
  encores: 0,
  openingPrizes: 0,
  boss: CLOWN,
  waves: [
    {
      id: "welcome",
      flights: [
        ["o/o/o", 240, "fall", 3],
        ["o/o/o", 120, "fall", 2],
        ["o/o/o", 360, "fall", 3],
        ["ooooo", 240, "fall", 4],
        ["o...o/.o.o./..o..", 150, "fall", 4],
        ["o...o/.o.o./..o..", 330, "fall", 4],
        [".o.o./o.o.o/o...o/.o.o./..o..", 240, "fall", 6],
      ],
    },
    {
      id: "conga",
      flights: [
        ["o/o/o/o/o", 240, "snake", 4],
        ["oooo", 130, "drift", 4],
        ["oooooo", 300, "wheel", 5],
        ["o/o/o/o/o", 130, "snake", 3],
        ["o/o/o/o/o", 350, "snake", 4],
        [".o./ooo/.o.", 240, "swing", 4],
        ["oooooooo", 200, "wheel", 6],
      ],
    },
    {
      id: "splitters",
      flights: [
        ["S", 240, "fall", 6],
        ["S", 130, "fall", 4],
        ["o/o/o", 370, "fall", 3],
        ["o..S..o", 240, "fall", 6],
        ["S....S", 240, "fall", 8],
        ["ooo/.../.S.", 300, "swing", 7],
      ],
    },
    {
      id: "armour",
      flights: [
        ["A", 240, "fall", 3],
        ["A...A", 240, "fall", 4],
        ["o/o/A", 120, "fall", 3],
        ["o/o/A", 360, "fall", 4],
        ["ooo/AAA", 240, "swing", 6],
        ["AoAoAo", 280, "wheel", 6],
        ["o.o.o/.A.A./..A..", 200, "fall", 6],
      ],
    },
    {
      id: "parade",
      flights: [
        ["o.o.o.o/.A...A.", 240, "fall", 5],
        ["S", 110, "drift", 4],
        ["o/o/o/o/A", 350, "snake", 5],
        ["oo", 120, "dive", 2],
        ["oo", 360, "dive", 3],
        [".S./.../A.A", 240, "swing", 7],
        ["o.....o/.o...o./..ooo../...A...", 240, "fall", 6],
      ],
    },
  ],
} as const satisfies Fairground;

/** Bunches, then gas. */
const HARVEST = {
  id: "harvest",
  pace: 1.55,
  encores: 2,
  openingPrizes: 1,
  boss: SCARECROW,
  waves: [
    {
      id: "bunches",
      flights: [
        ["B", 240, "fall", 4],
        ["B", 120, "fall", 2],
        ["B", 360, "fall", 4],
        ["o/o/o/o", 240, "snake", 3],
        ["B", 200, "swing", 3],
        ["o..B..o", 240, "fall", 4],
        ["B...B", 240, "swing", 4],
        ["B..B..B", 240, "fall", 6],
      ],
    },
    {
      id: "orchard",
      flights: [
        ["B/./A", 150, "fall", 4],
        ["ooooo", 330, "drift", 3],
        ["B", 340, "swing", 2],
        ["S", 130, "fall", 5],
        ["A..B..A", 240, "fall", 5],
        ["oooooooo", 150, "wheel", 4],
        ["B", 360, "drift", 2],
        ["B", 120, "drift", 3],
        ["o.o.o/A.A.A", 240, "fall", 6],
      ],
    },
    {
      id: "gas",
      flights: [
        ["ooo/oGo/o.o", 240, "fall", 4],
        ["oAo/AGA", 120, "fall", 3],
        ["oAo/AGA", 360, "fall", 4],
        ["ooooooooo/GoGoGoGoG", 240, "fall", 4],
        ["oo.../GGo../.oGo./..oGo/....G", 240, "fall", 4],
        ["oGoGoGoG", 160, "wheel", 3],
        ["AAA/AGA/o.o", 340, "swing", 4],
        [".ooooo./oGoGoGo/oo.G.oo", 240, "fall", 5],
      ],
    },
    {
      id: "fuses",
      flights: [
        ["AoAoAoA/oGGGGGo/......G", 240, "fall", 4],
        ["S", 360, "fall", 3],
        ["o/G/o/G/o", 130, "snake", 3],
        ["B...B", 240, "fall", 3],
        ["oo...oo/Go...oG/A.....A", 240, "fall", 5],
        ["AGoAGo", 320, "wheel", 4],
        [".S./.../oGo", 150, "fall", 5],
        ["ooo", 340, "dive", 3],
      ],
    },
    {
      id: "harvestHome",
      flights: [
        ["B..B..B", 240, "fall", 4],
        ["o/o/o/o/o/o", 120, "snake", 4],
        ["S", 360, "drift", 6],
        ["oAo.oAo/oGo.oGo", 240, "swing", 4],
        ["o.o.o", 240, "dive", 4],
        ["B/./A", 130, "swing", 3],
        ["S..S", 300, "fall", 8],
        [".ooo./oAGAo/o...o", 200, "fall", 5],
      ],
    },
  ],
} as const satisfies Fairground;

/** Water bombers, then golden balloons. */
const PIER = {
  id: "pier",
  pace: 1.72,
  encores: 2,
  openingPrizes: 1,
  boss: OCTOPUS,
  waves: [
    {
      id: "bombers",
      flights: [
        ["W", 0, "fall", 4],
        ["o/o/o", 240, "fall", 3],
        ["W", 480, "fall", 1],
        ["ooooo", 160, "fall", 4],
        ["o/o/o/o/o", 340, "snake", 3],
        ["W", 0, "fall", 1],
        ["o.o.o/.A.A.", 240, "swing", 5],
        ["oooooooo", 300, "wheel", 5],
        ["B", 130, "fall", 3],
      ],
    },
    {
      id: "highTide",
      flights: [
        ["oo..oo..o/..oo..oo.", 240, "fall", 5],
        ["W", 480, "fall", 1],
        ["B...B", 240, "swing", 4],
        ["o/o/o/o/o/o", 140, "snake", 3],
        ["W", 0, "fall", 1],
        ["S", 340, "fall", 4],
        ["ooo/oGo/A.A", 140, "drift", 4],
        ["o..oo..oo/.oo..oo..", 240, "fall", 6],
      ],
    },
    {
      id: "golden",
      flights: [
        ["$", 0, "fall", 3],
        ["ooooooo/ooooooo", 240, "fall", 6],
        ["$", 480, "fall", 2],
        ["AAA/AAA", 150, "fall", 5],
        ["S", 350, "fall", 3],
        ["$", 0, "fall", 2],
        ["oooooooo", 130, "wheel", 2],
        ["oooooooo", 350, "wheel", 6],
        ["o.o.o", 240, "dive", 3],
      ],
    },
    {
      id: "shoals",
      flights: [
        ["..oo.o/.oooo./..oo.o", 200, "drift", 5],
        ["W", 480, "fall", 1],
        ["o/o/o/o/A", 120, "snake", 3],
        ["$", 0, "fall", 1],
        ["o/o/o/o/A", 360, "snake", 4],
        ["B", 240, "drift", 2],
        ["o.oA../.oGoo./o.oA..", 280, "drift", 5],
        ["S...S", 240, "swing", 7],
      ],
    },
    {
      id: "regatta",
      flights: [
        ["W", 0, "fall", 0],
        ["W", 480, "fall", 2],
        ["..o../.oo../ooo../AAAA.", 180, "fall", 8],
        ["B", 380, "fall", 2],
        ["$", 480, "fall", 1],
        ["S", 120, "drift", 4],
        ["oGoAoGoA", 320, "wheel", 3],
        ["ooo", 110, "dive", 2],
        ["W", 0, "fall", 1],
        ["..o../..oo./..ooo/.AAAA", 300, "fall", 8],
      ],
    },
  ],
} as const satisfies Fairground;

/** Wind. */
const PEAKS = {
  id: "peaks",
  pace: 2.12,
  encores: 3,
  openingPrizes: 2,
  boss: STORM,
  waves: [
    {
      id: "wind",
      wind: 55,
      flights: [
        ["o/o/o", 240, "fall", 3],
        ["o/o/o", 130, "fall", 2],
        ["o/o/o", 350, "fall", 3],
        ["ooooo", 240, "fall", 3],
        ["o.o.o/.ooo./o.o.o", 240, "fall", 6],
        ["A...A", 240, "fall", 3],
        ["oooooooo", 240, "wheel", 4],
        ["o/o/o/o/o", 200, "snake", 4],
      ],
    },
    {
      id: "snowballs",
      wind: 60,
      flights: [
        ["S", 240, "fall", 4],
        ["S", 110, "drift", 4],
        ["o.A.o", 340, "fall", 3],
        [".o./oGo/.A.", 150, "fall", 2],
        ["S....S", 240, "fall", 7],
        ["$", 0, "fall", 1],
        ["oooo", 300, "dive", 3],
        ["..S../...../A...A", 220, "swing", 6],
      ],
    },
    {
      id: "kites",
      wind: 80,
      flights: [
        ["B", 140, "swing", 2],
        ["B", 340, "swing", 3],
        [".o./ooo/.o./.o./.o.", 200, "snake", 4],
        ["W", 480, "fall", 1],
        ["B...B", 240, "fall", 3],
        [".A./oGo/.o./.o.", 320, "swing", 3],
        ["B..B..B", 240, "fall", 4],
        [".o./oAo/.o./.o.", 150, "drift", 5],
      ],
    },
    {
      id: "avalanche",
      flights: [
        ["oo", 120, "dive", 1],
        ["oo", 240, "dive", 1],
        ["oo", 360, "dive", 3],
        ["A/A", 180, "dive", 3],
        ["oooooo/ooGGoo", 290, "dive", 4],
        ["S", 130, "dive", 4],
        ["$", 480, "fall", 1],
        ["o/o/o/o", 370, "dive", 2],
        ["o/o/o/o", 110, "dive", 3],
        ["B", 300, "dive", 2],
        ["o...o/.o.o./..A..", 240, "dive", 4],
      ],
    },
    {
      id: "whiteout",
      wind: 90,
      flights: [
        ["o.o.o/.oAo./o.o.o", 240, "fall", 5],
        ["W", 0, "fall", 1],
        ["S", 350, "swing", 4],
        ["oGoAoGoA", 150, "wheel", 3],
        ["B...B", 260, "fall", 3],
        ["$", 480, "fall", 1],
        ["o/o/o/o/o/A", 140, "snake", 4],
        ["o.o.o.o/.A.G.A.", 240, "fall", 4],
        ["S", 240, "drift", 5],
      ],
    },
  ],
} as const satisfies Fairground;

/** Everything together. */
const CIRCUS = {
  id: "circus",
  pace: 2,
  encores: 2,
  openingPrizes: 2,
  boss: RINGMASTER,
  waves: [
    {
      id: "jugglers",
      flights: [
        ["oooooo", 130, "wheel", 3],
        ["oAooAo", 350, "wheel", 4],
        ["S", 240, "drift", 4],
        ["oGoAoGoA", 240, "wheel", 3],
        ["$", 0, "fall", 1],
        ["Sooo", 200, "wheel", 8],
        ["oooooooo", 340, "wheel", 4],
        ["AoAo", 140, "wheel", 5],
      ],
    },
    {
      id: "strongmen",
      flights: [
        ["A.A.A", 240, "fall", 4],
        ["W", 480, "fall", 1],
        ["..A../.AGA./A...A", 160, "fall", 4],
        ["AA.AA/..o..", 330, "swing", 5],
        ["$", 0, "fall", 1],
        ["B/./A", 130, "fall", 3],
        ["o/A/o/A", 340, "snake", 4],
        ["AGAGAGA/A.....A", 240, "fall", 5],
      ],
    },
    {
      id: "trapeze",
      wind: 70,
      flights: [
        ["B", 160, "swing", 2],
        ["o/o/o/S", 320, "swing", 6],
        ["ooooo", 200, "swing", 3],
        ["W", 0, "fall", 1],
        ["B...B", 240, "swing", 3],
        ["o...o/o...o/AoooA", 260, "swing", 6],
        ["$", 480, "fall", 1],
        ["S", 140, "swing", 3],
        ["o/o/o/o/o/o", 340, "snake", 4],
      ],
    },
    {
      id: "cannonballs",
      flights: [
        ["A", 130, "dive", 1],
        ["A", 350, "dive", 2],
        ["ooo/oGo", 240, "dive", 3],
        ["W", 0, "fall", 0],
        ["W", 480, "fall", 2],
        ["S", 320, "dive", 5],
        ["o/o/o/o", 110, "dive", 2],
        ["B", 340, "dive", 2],
        ["$", 0, "fall", 1],
        ["o.o.o.o", 240, "dive", 3],
        ["oAo/AGA", 160, "dive", 3],
        ["S", 300, "dive", 4],
      ],
    },
    {
      id: "finale",
      wind: 60,
      flights: [
        ["o...o...o/.o.oGo.o./..A...A..", 240, "fall", 5],
        ["W", 480, "fall", 1],
        ["B..B..B", 240, "fall", 4],
        ["$", 0, "fall", 1],
        ["S....S", 240, "swing", 7],
        ["oAoGoAoG", 140, "wheel", 3],
        ["o/o/o/o/o", 360, "snake", 3],
        ["W", 0, "fall", 1],
        ["...o.../oooGooo/.oGAGo./.o...o.", 240, "fall", 5],
      ],
    },
  ],
} as const satisfies Fairground;

export const FAIRGROUNDS = [MEADOW, HARVEST, PIER, PEAKS, CIRCUS];

export type WaveId = (typeof FAIRGROUNDS)[number]["waves"][number]["id"];
