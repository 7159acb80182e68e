import { range } from "../../../../core/numbers.ts";
import { at, disc, fill, sheer, slab, stroke } from "../../../../platform/art/shapes.ts";
import { TURN } from "../../../../platform/drawing/geometry.ts";
import { type Context, type Paint, type Palette, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import type { FairgroundId } from "../../rules/carnival/design.ts";
import type { Scenery } from "../booth.ts";
import { EAST, paintHills, paintSky, paintTent, paintWheel, WEST } from "../fairground.ts";

// Scenery is pale or dim, so that balloons stand out. Each prop stands on the origin.

type Places = readonly (readonly [x: number, y: number, scale: number])[];

const FAR = "--fair-hill-far";
const NEAR = "--fair-hill-near";

/** A shape in the colour of distant things, with details in that of their lamps. */
const prop =
  (shape: string, lights = "", lines = ""): Paint =>
  (context, palette) => {
    fill(context, shape, palette("--fair-ride"));
    stroke(context, lines, palette("--fair-ride"), 3);
    fill(context, lights, palette("--fair-lamp"));
  };

const TREE = prop("M-4 8V-22C-40-18-40-52-22-58C-22-88 22-88 22-58C40-52 40-18 4-22V8Z");
const CAROUSEL = prop(
  "M-70 10V-8H70V10ZM-76-74Q-24-88 0-122Q24-88 76-74V-64q-9.5 10-19 0t-19 0q-9.5 10-19 0t-19 0q-9.5 10-19 0t-19 0q-9.5 10-19 0t-19 0ZM-9-70H9V0H-9ZM0-120V-142L20-135 2-129ZM-56-38h20l4-11 10 5-7 4-3 12v10h-4v-9h-15v9h-5ZM24-32h20l4-11 10 5-7 4-3 12v10h-4v-9h-15v9h-5Z",
  "M0-118Q-14-88-46-76H-26Q-8-94 0-118L-8-76H8L0-118Q8-94 26-76H46Q14-88 0-118Z",
  "M-66-66V-6M66-66V-6M-44-66V-6M36-66V-6",
);
const WINDMILL = prop(
  "M-30 10-18-96Q0-122 18-96L30 10ZM0-98l56-62 16 16-52 40ZM0-98l62 56-16 16-40-52ZM0-98l-56 62-16-16 52-40ZM0-98l-62-56 16-16 40 52Z",
  "M-8 10V-16a8 8 0 0 1 16 0V10ZM-5-62H5V-48H-5Z",
);
const BARN = prop(
  "M-56 10V-48L-38-80 0-98 38-80 56-48V10ZM62 10V-84a17 17 0 0 1 34 0V10Z",
  "M-22 10V-36H-2V10ZM2 10V-36H22V10ZM-8-70H8V-54H-8Z",
);
const HAYSTACK = prop("M-30 8Q-30-36 0-44Q30-36 30 8Z", "", "M0-42V-54");
const LIGHTHOUSE = prop(
  "M-62 12Q-40-12-24-10L-14-128H-21V-136H-12V-156H-18L0-174 18-156H12V-136H21V-128H14L24-10Q44-10 62 12Z",
  "M-8-154H8V-138H-8ZM-16-104H16L18-82H-18ZM-20-58H20L22-36H-22Z",
);
const BOAT = prop("M-30-8H30L20 4H-22ZM2-12V-68Q26-40 28-12ZM-3-12V-56L-28-12Z");
const PINE = prop("M-4 8V-8H-28L-12-34H-21L-7-58H-14L0-86 14-58H7L21-34H12L28-8H4V8Z");
const CHALET = prop(
  "M-36 10V-30H-48L0-68 18-54V-68H28V-46L48-30H36V10Z",
  "M-24-22H-8V-6H-24ZM8-22H24V-6H8ZM-5-48H5V-38H-5Z",
);
const CABLE_CAR = prop("M-17 18H17L21 30 17 50H-17L-21 30Z", "M-14 24H-2V35H-16ZM2 24H14L16 35H2Z", "M0 0V18");

function scatter(context: Context, palette: Palette, paint: Paint, places: Places): void {
  for (const [x, y, scale] of places) at(context, x, y, scale, () => paint(context, palette));
}

/** Calls `paint` all along the widest scenery. */
function along(gap: number, paint: (x: number, index: number) => void): void {
  for (const index of range(Math.ceil((EAST - WEST) / gap))) paint(WEST + index * gap, index);
}

const paintMeadow: Paint = (context, palette) => {
  for (const [band, piece] of [0, 5, 1, 3, 2, 4].entries()) {
    stroke(context, disc(330, 700, 310 - 12 * band), sheer(context, palette(`--piece-${piece}`), 0.13), 12);
  }
  paintHills(context, palette(FAR), 622, 24, 140);
  scatter(context, palette, CAROUSEL, [
    [128, 676, 1.15],
    [800, 678, 1],
  ]);
  scatter(context, palette, TREE, [
    [350, 682, 1],
    [424, 686, 1.35],
    [-130, 684, 1.5],
    [-230, 688, 1],
    [-400, 684, 1.3],
    [620, 686, 1.1],
  ]);
  paintHills(context, palette(NEAR), 684, 7, 90);
  along(37, (x, index) => {
    const y = 700 + ((index * 7) % 13);
    for (const petal of range(5))
      fill(
        context,
        disc(x + 3.6 * Math.sin((petal * TURN) / 5), y + 3.6 * Math.cos((petal * TURN) / 5), 2.4),
        palette("--fair-lamp"),
      );
    fill(context, disc(x, y, 2), palette("--fair-rail"));
  });
};

const paintHarvest: Paint = (context, palette) => {
  fill(context, disc(250, 640, 120), sheer(context, palette("--fair-lamp"), 0.45));
  paintHills(context, palette(FAR), 634, 16, 170);
  scatter(context, palette, WINDMILL, [
    [384, 670, 1.25],
    [-300, 676, 1],
  ]);
  scatter(context, palette, BARN, [
    [84, 682, 1],
    [720, 684, 1.1],
  ]);
  scatter(context, palette, HAYSTACK, [
    [238, 688, 0.9],
    [286, 692, 0.65],
    [-120, 688, 1.1],
    [570, 690, 0.9],
  ]);
  paintHills(context, palette(NEAR), 688, 4, 110);
  along(15, (x, index) => {
    const top = 690 + ((index * 5) % 9);
    stroke(context, `M${x} 722V${top}m0 6l-4-5m4 5l4-5m-4 11l-4-5m4 5l4-5`, palette(FAR), 1.8);
  });
};

const paintPier: Paint = (context, palette) => {
  fill(context, slab(240, 680, EAST - WEST, 180), palette(FAR));
  along(58, (x, index) =>
    stroke(context, `M${x} ${604 + ((index * 31) % 76)}q7-6 14 0t14 0`, sheer(context, palette("--fair-lamp"), 0.7), 2),
  );
  scatter(context, palette, LIGHTHOUSE, [[402, 596, 1.1]]);
  scatter(context, palette, BOAT, [
    [272, 606, 0.7],
    [-170, 630, 1.2],
    [680, 640, 1.1],
    [-380, 604, 0.6],
  ]);
  const posts = range(9).map((post) => `M${-10 + 26 * post} 620v36m0-6l26-24`);
  stroke(context, `M-30 620H226${posts.join("")}`, palette("--fair-ride"), 4);
  scatter(context, palette, paintWheel, [[82, 522, 0.7]]);
  scatter(context, palette, paintTent, [[184, 612, 0.55]]);
  paintHills(context, palette(NEAR), 694, 5, 60);
  for (const [x, y] of [
    [60, 300],
    [104, 328],
    [600, 250],
    [-120, 220],
  ])
    stroke(context, `M${x} ${y}q8-8 14 2q6-10 14-2`, palette("--fair-ride"), 2.4);
};

const paintPeaks: Paint = (context, palette) => {
  const mountain: Paint = () => {
    fill(context, "M-230 0-70-210-40-180 0-270 70-170 96-196 240 0Z", palette(FAR));
    fill(context, "M0-270 50-198 26-208 14-176-8-206-34-194Z", palette("--fair-lamp"));
  };
  scatter(context, palette, mountain, [
    [90, 700, 1.15],
    [400, 700, 0.85],
    [-300, 700, 1.3],
    [760, 700, 1.25],
  ]);
  stroke(context, `M${WEST} 660 ${EAST} 400`, palette("--fair-ride"), 2);
  scatter(context, palette, CABLE_CAR, [
    [300, 520, 0.9],
    [-150, 595, 0.9],
    [720, 450, 0.9],
  ]);
  scatter(context, palette, CHALET, [[150, 686, 1]]);
  scatter(context, palette, PINE, [
    [34, 690, 1.2],
    [76, 692, 0.8],
    [384, 692, 0.9],
    [436, 690, 1.35],
    [-90, 690, 1.1],
    [-220, 690, 1.5],
    [580, 690, 1.2],
    [660, 692, 0.8],
    [860, 690, 1.4],
  ]);
  paintHills(context, palette(NEAR), 688, 8, 70);
  along(13, (x, index) =>
    fill(
      context,
      disc(x, 40 + ((index * index * 37) % 610), 1.2 + (index % 3) * 0.5),
      sheer(context, palette("--fair-lamp"), 0.7),
    ),
  );
};

const paintCircus: Paint = (context, palette) => {
  for (const [x, lean] of [
    [150, -150],
    [330, 170],
    [-240, 90],
    [720, -80],
  ]) {
    fill(context, `M${x} 700L${x + lean - 60} -140h120Z`, sheer(context, palette("--fair-lamp"), 0.13));
  }
  const sparkler: Paint = () => {
    for (const _ of range(14)) {
      context.rotate(TURN / 14);
      stroke(context, "M0 14V30M0 38v3", sheer(context, palette("--fair-lamp"), 0.55), 2.2);
    }
  };
  scatter(context, palette, sparkler, [
    [70, 400, 1],
    [420, 440, 0.7],
    [-210, 260, 1.4],
    [700, 300, 1.2],
  ]);
  const heightAt = (x: number): number => 590 + 46 * Math.sin(x / 62) + 22 * Math.sin(x / 151);
  along(12, (x, index) => {
    stroke(context, `M${x} ${heightAt(x)}L${x + 12} ${heightAt(x + 12)}`, palette(FAR), 6);
    if (index % 2 === 0) stroke(context, `M${x} ${heightAt(x)}V700`, palette(FAR), 2.5);
  });
  scatter(context, palette, paintWheel, [[-210, 540, 1.1]]);
  scatter(context, palette, paintTent, [
    [110, 690, 0.95],
    [370, 690, 0.95],
    [240, 680, 1.9],
    [700, 686, 1.3],
  ]);
  paintHills(context, palette(NEAR), 694, 3, 120);
};

const PAINTS: Readonly<Record<FairgroundId, Paint>> = {
  meadow: paintMeadow,
  harvest: paintHarvest,
  pier: paintPier,
  peaks: paintPeaks,
  circus: paintCircus,
};

/** A fairground's own colours are `--ID-NAME` in the style sheet, in place of `--fair-NAME`. High contrast has none. */
function sceneryOf(id: FairgroundId): Scenery {
  return {
    tint: (palette) => (property) =>
      (palette("--fair-bare") ? "" : palette(property.replace("fair", id))) || palette(property),
    paint(context, palette, top) {
      paintSky(context, palette, top);
      if (!palette("--fair-bare")) PAINTS[id](context, palette);
    },
  };
}

export const sceneries = spriteFamily(sceneryOf);
