import { range } from "../../../../core/numbers.ts";
import { paintGloss } from "../../../../platform/art/pieces.ts";
import { at, disc, downwards, fill, slab, stroke } from "../../../../platform/art/shapes.ts";
import { type Context, type Sprite, sprite, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import type { BossId } from "../../rules/carnival/design.ts";
import { starPath } from "./kind-art.ts";

// Bosses are parade balloons, so they keep their own colours in every scheme. Each is drawn around its body's middle.

const INK = "#2b1b45";
const WHITE = "#fffaf0";
const RED = "#e8434f";
const GOLD = "#ffcb47";

interface Face {
  /** Its stage, from 0. It frowns more with each. */
  anger: number;
  isShouting: boolean;
}

/** Paints one part of a boss, with an outline. */
type Part = (shape: string | Path2D, colour: string) => void;

type PaintBoss = (context: Context, part: Part, face: Face) => void;

/** Paints the right half, and then its reflection. */
function bothSides(context: Context, paint: () => void): void {
  for (const side of [1, -1]) {
    at(context, 0, 0, 1, () => {
      context.scale(side, 1);
      paint();
    });
  }
}

function paintHead(context: Context, part: Part, shape: Path2D, colour: string, radius: number): void {
  part(shape, colour);
  paintGloss(context, shape, radius);
}

function paintEyes(context: Context, part: Part, { anger }: Face, x: number, y: number, brow = INK): void {
  bothSides(context, () => {
    part(disc(x, y, 15, 17), "#ffffff");
    fill(context, disc(x - 3, y + 5, 7 - anger), INK);
    fill(context, disc(x - 5, y + 2.5, 2.2), "#ffffff");
    stroke(context, `M${x - 17} ${y - 22 + 6 * anger}L${x + 15} ${y - 24 - anger}`, brow, 7);
  });
}

/** A grin that turns to a grimace, or wide open. */
function paintMouth(context: Context, part: Part, { anger, isShouting }: Face, y: number, reach: number): void {
  if (isShouting) {
    part(disc(0, y + 5, reach * 0.6, 15), "#5a1230");
    fill(context, disc(0, y + 13, reach * 0.34, 6), "#ff7a8a");
  } else if (anger < 2) {
    part(`M${-reach} ${y - 4}Q0 ${y + 6} ${reach} ${y - 4}Q0 ${y + 36 - 8 * anger} ${-reach} ${y - 4}Z`, "#ffffff");
  } else {
    part(slab(0, y + 6, 1.6 * reach, 16, 7), "#ffffff");
    stroke(context, `M${-reach * 0.4} ${y}v12M0 ${y}v12M${reach * 0.4} ${y}v12`, INK, 2);
  }
}

function paintLimb(context: Context, path: string, colour: string, width: number): void {
  stroke(context, path, INK, width + 6);
  stroke(context, path, colour, width);
}

const paintClown: PaintBoss = (context, part, face) => {
  bothSides(context, () => {
    for (const [x, y, radius] of [
      [98, 8, 26],
      [102, -28, 30],
      [76, -58, 28],
    ])
      at(context, x, y, 1, () => paintHead(context, part, disc(0, 0, radius), "#ff8c24", radius));
    for (const [x, y] of [
      [78, 72],
      [52, 88],
      [18, 94],
    ])
      part(disc(x, y, 25, 21), x === 52 ? GOLD : "#35b6e8");
  });
  paintHead(context, part, disc(0, 0, 92, 78), WHITE, 84);
  part("M-34-68 4-128 36-66Q0-56-34-68Z", "#7a4be0");
  stroke(context, "M-17-88Q2-80 23-87", GOLD, 6);
  part(disc(4, -128, 10), GOLD);
  bothSides(context, () => {
    fill(context, "M36-62 52-22 36 14 20-22Z", "#7fd0f5");
    fill(context, disc(64, 18, 15, 12), "#ffb0bd");
  });
  paintEyes(context, part, face, 36, -22);
  fill(context, "M-56 30Q0 46 56 30Q58 72 0 73T-56 30Z", RED);
  paintMouth(context, part, face, 46, 40);
  part(disc(0, 12, 19), RED);
};

const paintScarecrow: PaintBoss = (context, part, face) => {
  bothSides(context, () => {
    part("M126 42 168 30 156 46 176 52 156 58 166 74 126 66Z", GOLD);
    part("M20 48 134 38 130 72 48 92 44 124 30 112 16 128 0 114V48Z", "#4a8f5c");
    part(slab(92, 62, 20, 16, 2), "#f2b45c");
    stroke(context, "M150 56V76", INK, 3);
  });
  paintHead(context, part, disc(0, 4, 76, 66), "#ff8c24", 70);
  bothSides(context, () => stroke(context, "M16-58Q36 4 16 68M44-48Q74 4 44 56", "#c2560a80", 3));
  const glow = face.isShouting ? "#fff6cf" : "#ffe14d";
  bothSides(context, () => part(`M14 4 52 2 ${34 + 6 * face.anger}-28Z`, glow));
  part("M0 6 8 20H-8Z", glow);
  const jaw = face.isShouting ? 64 : 54;
  part(
    `M-50 22-30 32-22 26-10 36 10 36 22 26 30 32 50 22 34 ${jaw - 6} 20 ${jaw - 10} 10 ${jaw}H-10L-20 ${jaw - 10}-34 ${jaw - 6}Z`,
    glow,
  );
  part("M-48-48Q-44-104-8-120L34-132 24-108Q44-84 48-48Z", "#7a5236");
  part("M-47-64Q0-76 46-64L48-48H-48Z", RED);
  part("M-108-36Q0-76 108-36 84-24 60-34 0-48-60-34-84-24-108-36Z", "#96683f");
  part("M-38 64Q0 80 38 64L0 104Z", RED);
};

const paintOctopus: PaintBoss = (context, part, face) => {
  const skin = "#a95cf2";
  bothSides(context, () => {
    for (const arm of ["M56 30Q126 54 128 2T158-16", "M46 50Q84 112 135 105", "M22 56Q14 116 50 140"]) {
      paintLimb(context, arm, skin, 22);
      context.setLineDash([0, 17]);
      stroke(context, arm, "#ffd0ef", 8);
      context.setLineDash([]);
    }
  });
  paintHead(context, part, new Path2D("M-80-4A80 74 0 0 1 80-4Q80 40 62 58Q0 88-62 58Q-80 40-80-4Z"), skin, 78);
  paintEyes(context, part, face, 32, 2);
  paintMouth(context, part, face, 40, 28);
  part("M-104-48Q-70-62-52-100Q0-136 52-100Q70-62 104-48Q0-66-104-48Z", "#22337a");
  stroke(context, "M-92-53Q0-70 92-53", GOLD, 5);
  stroke(context, "M0-106V-74M-8-98H8M-15-86Q0-64 15-86", GOLD, 4);
  stroke(context, "M-26 72 0 96 26 72", RED, 7);
  part(disc(0, 100, 11), GOLD);
};

const paintStorm: PaintBoss = (context, part, face) => {
  bothSides(context, () => {
    for (const [x, length] of [
      [16, 112],
      [46, 100],
      [104, 84],
    ])
      part(`M${x - 14} 44 ${x} ${length} ${x + 14} 44Z`, "#c4efff");
    part("M62-62 92-118 96-92 122-110 98-44 92-72Z", GOLD);
  });
  const cloud = new Path2D(
    "M-88 56A42 42 0 0 1-104-24A44 44 0 0 1-48-66A56 52 0 0 1 48-66A44 44 0 0 1 104-24A42 42 0 0 1 88 56Q44 74 0 62-44 74-88 56Z",
  );
  fill(context, cloud, downwards(context, -90, 70, "#b4bede", ["#6f7aa6", "#5c6494", "#4d4a80"][face.anger]));
  paintGloss(context, cloud, 104);
  stroke(context, cloud, INK, 3);
  paintEyes(context, part, { ...face, anger: face.anger + 1 }, 36, -22, "#ffffff");
  bothSides(context, () => stroke(context, "M58 2Q82 10 66 32", INK, 3));
  paintMouth(context, part, { ...face, anger: 2 }, 16, 30);
};

const paintRingmaster: PaintBoss = (context, part, face) => {
  bothSides(context, () => {
    paintLimb(context, "M54 76Q96 104 122 76", RED, 26);
    part(disc(128, 68, 17), WHITE);
    part("M0 50 66 60Q76 134 0 137Z", RED);
    part("M44 54H78L82 72H44Z", GOLD);
    for (const y of [92, 108]) fill(context, disc(36, y, 4), GOLD);
  });
  part("M-24 60H24L0 126Z", WHITE);
  part("M0 84-22 72V96ZM0 84 22 72V96Z", "#22337a");
  paintHead(context, part, disc(0, 6, 72, 66), "#ffcfa8", 68);
  paintEyes(context, part, { ...face, anger: Math.min(2, face.anger) }, 28, -4);
  stroke(context, disc(28, -4, 21), GOLD, 3.5);
  paintMouth(context, part, face, 44, 26);
  bothSides(context, () => fill(context, "M0 22Q22 14 44 28T74 6Q96 10 84 34 56 56 0 36Z", INK));
  part(disc(0, 18, 12, 10), "#f59a8a");
  part("M-48-48-56-128Q0-140 56-128L48-48Z", "#3a2a6b");
  part("M-49-60-52-90H52L49-60Z", RED);
  part("M-84-50Q0-68 84-50 80-34 60-38 0-48-60-38-80-34-84-50Z", "#3a2a6b");
  for (const star of range(3)) at(context, 30 * (star - 1), -112, 1, () => fill(context, starPath(5, 9, 4), GOLD));
};

const PAINTS: Readonly<Record<BossId, PaintBoss>> = {
  clown: paintClown,
  scarecrow: paintScarecrow,
  octopus: paintOctopus,
  storm: paintStorm,
  ringmaster: paintRingmaster,
};
const WIDTHS: Readonly<Record<BossId, number>> = {
  clown: 272,
  scarecrow: 360,
  octopus: 348,
  storm: 272,
  ringmaster: 298,
};

const poses = spriteFamily((id: BossId) =>
  spriteFamily((anger: number) =>
    [false, true].map((isShouting) =>
      sprite(WIDTHS[id], id === "octopus" ? 312 : 282, (context) => {
        const part: Part = (shape, colour) => {
          fill(context, shape, colour);
          stroke(context, shape, INK, 3);
        };
        PAINTS[id](context, part, { anger, isShouting });
      }),
    ),
  ),
);

export const bossSprite = (id: BossId, stageIndex = 0, isShouting = false): Sprite =>
  poses(id)(stageIndex)[Number(isShouting)];
