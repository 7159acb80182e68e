import type { BossDesign, WeakPoint } from "./design.ts";

const pair = (x: number, y: number, radius: number, health: number): WeakPoint[] =>
  [-x, x].map((side) => ({ x: side, y, radius, health }));

/** Teaches the fight: one plain weak point, and pies that land where you stood. */
export const CLOWN: BossDesign = {
  id: "clown",
  body: { x: 92, y: 78 },
  stages: [
    {
      weakPoints: [{ x: 0, y: 12, radius: 26, health: 18 }],
      swing: { reach: 90, seconds: 9 },
      attacks: [["aimed", "pie"]],
      restSeconds: 3,
      escort: [],
    },
    {
      weakPoints: pair(52, 96, 21, 11),
      swing: { reach: 110, seconds: 8 },
      attacks: [
        ["aimed", "pie"],
        ["triple", "pie"],
      ],
      restSeconds: 2.4,
      escort: [
        ["o/o/o", 70, "fall", 6],
        ["o/o/o", 410, "fall", 6],
      ],
    },
    {
      weakPoints: [{ x: 0, y: 12, radius: 26, health: 20 }],
      swing: { reach: 130, seconds: 6.5 },
      attacks: [
        ["triple", "pie"],
        ["aimed", "pie"],
      ],
      restSeconds: 2.2,
      escort: [
        ["S", 110, "fall", 9],
        ["o.o.o", 320, "fall", 6],
      ],
    },
  ],
};

/** Its weak points lie far apart, and the gas that it sends hurts it. */
export const SCARECROW: BossDesign = {
  id: "scarecrow",
  body: { x: 72, y: 70 },
  stages: [
    {
      weakPoints: pair(150, 92, 22, 18),
      swing: { reach: 45, seconds: 7 },
      attacks: [
        ["aimed", "pumpkin"],
        ["curtain", "pumpkin"],
      ],
      restSeconds: 1.9,
      escort: [["B", 240, "swing", 7]],
    },
    {
      weakPoints: [
        { x: 0, y: 20, radius: 18, health: 11, orbit: 128 },
        { x: 0, y: 20, radius: 18, health: 11, orbit: 128 },
      ],
      swing: { reach: 30, seconds: 7 },
      attacks: [
        ["triple", "pumpkin"],
        ["curtain", "pumpkin"],
      ],
      restSeconds: 1.7,
      escort: [
        ["oGo", 100, "fall", 4],
        ["oGo", 380, "fall", 4],
      ],
    },
    {
      weakPoints: [{ x: 0, y: 98, radius: 24, health: 36 }],
      swing: { reach: 120, seconds: 7 },
      attacks: [
        ["curtain", "pumpkin"],
        ["aimed", "pumpkin"],
        ["triple", "pumpkin"],
      ],
      restSeconds: 1.3,
      escort: [
        ["B", 120, "fall", 4],
        ["oAo/oGo", 340, "fall", 5],
      ],
    },
  ],
};

/** It stuns as well as hurts, and drives you along the ground. */
export const OCTOPUS: BossDesign = {
  id: "octopus",
  body: { x: 80, y: 76 },
  stages: [
    {
      weakPoints: [...pair(135, 105, 19, 9), ...pair(50, 140, 19, 9)],
      swing: { reach: 55, seconds: 7 },
      attacks: [
        ["triple", "water"],
        ["sweep", "anchor"],
      ],
      restSeconds: 1.6,
      escort: [
        ["o/o/o/o", 100, "snake", 6],
        ["o/o/o/o", 380, "snake", 6],
      ],
    },
    {
      weakPoints: pair(135, 105, 19, 14),
      swing: { reach: 75, seconds: 5.5 },
      attacks: [
        ["curtain", "water"],
        ["triple", "anchor"],
        ["sweep", "anchor"],
      ],
      restSeconds: 1.4,
      escort: [
        ["oooooo", 240, "wheel", 6],
        ["$", 0, "fall", 2],
        ["A.A", 130, "drift", 6],
      ],
    },
    {
      weakPoints: [{ x: 0, y: 104, radius: 23, health: 28 }],
      swing: { reach: 130, seconds: 6.5 },
      attacks: [
        ["sweep", "anchor"],
        ["comb", "anchor"],
        ["triple", "anchor"],
      ],
      restSeconds: 1.2,
      escort: [
        ["S", 360, "fall", 9],
        ["oooo", 160, "drift", 6],
      ],
    },
  ],
};

/** It can be hurt only while it attacks, and its wind bends your shots. */
export const STORM: BossDesign = {
  id: "storm",
  body: { x: 120, y: 62 },
  stages: [
    {
      weakPoints: [{ x: 0, y: 66, radius: 26, health: 18 }],
      swing: { reach: 90, seconds: 9 },
      attacks: [
        ["aimed", "lightning"],
        ["triple", "lightning"],
      ],
      restSeconds: 2.6,
      openSeconds: 2.7,
      escort: [["o.o.o", 240, "fall", 5]],
    },
    {
      weakPoints: pair(78, 58, 22, 11),
      swing: { reach: 90, seconds: 8 },
      attacks: [
        ["comb", "lightning"],
        ["aimed", "lightning"],
      ],
      restSeconds: 2.2,
      openSeconds: 3.2,
      wind: 55,
      escort: [
        ["B", 130, "fall", 4],
        ["o/o/A", 370, "fall", 5],
      ],
    },
    {
      weakPoints: [{ x: 0, y: 66, radius: 26, health: 22 }],
      swing: { reach: 110, seconds: 7 },
      attacks: [
        ["sweep", "lightning"],
        ["triple", "lightning"],
        ["comb", "lightning"],
      ],
      restSeconds: 1.6,
      openSeconds: 3.2,
      wind: 75,
      escort: [
        ["S", 120, "fall", 7],
        ["ooo", 350, "dive", 4],
      ],
    },
  ],
};

/** Four stages, with every attack of the others. */
export const RINGMASTER: BossDesign = {
  id: "ringmaster",
  body: { x: 78, y: 84 },
  stages: [
    {
      weakPoints: [1, 2, 3, 4].map(() => ({ x: 0, y: 10, radius: 19, health: 6, orbit: 130 })),
      swing: { reach: 40, seconds: 9 },
      attacks: [
        ["triple", "firework"],
        ["curtain", "firework"],
      ],
      restSeconds: 2,
      escort: [["oooooo", 240, "wheel", 7]],
    },
    {
      weakPoints: pair(128, 70, 21, 14),
      swing: { reach: 80, seconds: 6 },
      attacks: [
        ["sweep", "firework"],
        ["aimed", "pie"],
        ["curtain", "water"],
      ],
      restSeconds: 1.7,
      escort: [
        ["B", 110, "fall", 3],
        ["A/A", 380, "fall", 5],
      ],
    },
    {
      weakPoints: [{ x: 0, y: -78, radius: 23, health: 17 }],
      swing: { reach: 110, seconds: 7 },
      attacks: [
        ["comb", "lightning"],
        ["triple", "anchor"],
      ],
      restSeconds: 2,
      openSeconds: 3.2,
      wind: 60,
      escort: [
        ["oAo/oGo", 130, "fall", 4],
        ["$", 480, "fall", 1],
        ["S", 360, "fall", 7],
      ],
    },
    {
      weakPoints: [{ x: 0, y: 100, radius: 24, health: 26 }],
      swing: { reach: 140, seconds: 6 },
      attacks: [
        ["curtain", "firework"],
        ["comb", "firework"],
        ["sweep", "firework"],
      ],
      restSeconds: 1.4,
      escort: [
        ["o/o/o/o", 110, "snake", 4],
        ["ooo", 360, "dive", 4],
      ],
    },
  ],
};
