import { range } from "../../../../core/numbers.ts";
import { at, box, disc, downwards, fill, stroke } from "../../../../platform/art/shapes.ts";
import { TURN } from "../../../../platform/drawing/geometry.ts";
import type { Context } from "../../../../platform/drawing/sprite.ts";
import type { Mood } from "../../../../platform/game.ts";
import type { OpponentId } from "../../bot/ladder.ts";
import { INK, inked, LINE, limb, onBothSides, paintCheeks, paintEyes, paintMouth, turned } from "./expression.ts";

/** Paints a character within 10 units of the origin. */
type Portrait = (context: Context, mood: Mood) => void;

/** How high ears, claws and wings are held, from -1 to 1. */
const SPIRITS: Record<Mood, number> = { calm: 0, attacking: 0.7, hit: 0.3, worried: -0.55, won: 1, lost: -1 };

const shaded = (context: Context, light: string, dark: string): CanvasGradient =>
  downwards(context, -6, 7, light, dark);

/** A ring of points between two radii. */
function spiked(count: number, inner: number, outer: number): Path2D {
  const path = new Path2D();
  for (const point of range(2 * count)) {
    const [reach, angle] = [point % 2 ? inner : outer, (point * TURN) / (2 * count)];
    path.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle));
  }
  path.closePath();
  return path;
}

/** A chick that still wears its shell. */
const pip: Portrait = (context, mood) => {
  onBothSides(context, () =>
    turned(context, 5.4, 4.4, 0.5 - 1.3 * SPIRITS[mood], () => inked(context, disc(1.6, 0, 2.3, 1.3), "#ffc21f")),
  );
  inked(context, disc(0, 2.2, 6.4, 6.3), shaded(context, "#fff59a", "#ffcb2e"));
  paintCheeks(context, 4.3, 3.8);
  paintEyes(context, mood, { x: 2.7, y: 1.2, radius: 1.75, skin: "#ffe45c" });
  const gape = { calm: 0.3, attacking: 1.5, hit: 2.2, worried: 0.7, won: 2, lost: 0 }[mood];
  inked(context, `M-1.3 3.7Q0 ${7 + 1.6 * gape} 1.3 3.7Z`, "#c9402e");
  inked(context, "M-1.7 3.7Q0 2 1.7 3.7L0 5Z", "#ff9326");
  const isTossed = mood === "hit" || mood === "won";
  turned(context, 0.3, isTossed ? -4.6 : mood === "lost" ? -1.6 : -2.9, isTossed ? 0.3 : -0.14, () => {
    inked(context, "M-5.2.6C-5.2-6.4 5.2-6.4 5.2.6L3.5-.6 1.8.9 0-.6-1.8.9-3.5-.6Z", "#fffaf0");
    for (const [x, y] of [
      [-2, -2.6],
      [1.2, -3.2],
      [2.8, -1.9],
    ])
      fill(context, disc(x, y, 0.42), "#e0c39c");
  });
};

/** An old tortoise, who draws in his head when things go badly. */
const mossback: Portrait = (context, mood) => {
  inked(context, "M-9.4 8C-10-9 10-9 9.4 8Z", shaded(context, "#b98346", "#70452a"));
  onBothSides(context, () => stroke(context, "M3.2-4.2 5.6-.6 8.2-.4M5.6-.6 6.4 4 9.2 4.4", "#4d2c1e", LINE));
  inked(
    context,
    "M-6-2.8Q-5-6.2 0-5.8Q5-6.2 6-2.8Q4.6-1.6 3.4-3Q1.6-1.6 0-3Q-1.8-1.6-3.2-3Q-4.6-1.6-6-2.8Z",
    "#5fb548",
  );
  turned(context, 2.8, -5.4, 0.3 - 0.3 * SPIRITS[mood], () => {
    inked(context, box(-0.5, -1.8, 1, 2, 0.4), "#fff3dc");
    inked(context, "M-2-1.5C-1.8-4.2 1.8-4.2 2-1.5Z", "#f2405a");
    for (const x of [-0.8, 0.7]) fill(context, disc(x, -2.4 - x / 4, 0.36), "#fff");
  });
  inked(context, box(-9.8, 6.6, 19.6, 2.4, 1.2), "#e3b877");
  fill(context, disc(0, 3.6, 6, 5), INK);
  at(context, 0, 3.2 - 0.6 * SPIRITS[mood], 1 + 0.16 * Math.min(0, SPIRITS[mood]), () => {
    inked(context, disc(0, 0, 5.6, 4.9), shaded(context, "#cdeb8f", "#86bf5a"));
    paintEyes(context, mood, { x: 2.4, y: -1, radius: 1.5, skin: "#9ccf6a", droop: 0.52 });
    onBothSides(context, () => {
      if (mood !== "worried") inked(context, "M1-3.1Q3-4.9 5.2-2.4Q3-3.1 1-3.1Z", "#fff");
      fill(context, disc(0.45, 1, 0.2), INK);
    });
    paintMouth(context, mood, 2.1, 1.9);
  });
};

/** A pufferfish, who swells with excitement and goes flat without it. */
const fizz: Portrait = (context, mood) => {
  const puff = { calm: 0.3, attacking: 1, hit: 0.8, worried: 0.15, won: 0.9, lost: 0 }[mood];
  for (const [x, y, radius] of [
    [-7.4, 7, 0.9],
    [7.8, 6.4, 1.1],
    [-5.4, -7.8, 0.7],
  ]) {
    stroke(context, disc(x, y, radius), "#fffc", 0.3);
  }
  at(context, 0, 0.6, 0.92 + 0.14 * puff, () => {
    if (mood === "lost") context.scale(1.05, 0.82);
    inked(context, spiked(16, 6, 7 + 2 * puff), "#fff0c4");
    onBothSides(context, () =>
      turned(context, 5.8, 1.6, -0.7 * SPIRITS[mood], () => inked(context, "M0 0 3-1.7Q4 0 3 1.7Z", "#ff5c9e")),
    );
    inked(context, disc(0, 0, 6.5), downwards(context, -6, 5, "#ff7a3d", "#ffab4d", "#fff3d1"));
    for (const [x, y] of [
      [0, -5],
      [-1.9, -4.5],
      [1.9, -4.5],
    ])
      fill(context, disc(x, y, 0.45), "#d14a1f");
    paintCheeks(context, 4.3, 2.2);
    paintEyes(context, mood, { x: 2.8, y: -1, radius: 2, skin: "#ff8f45", iris: "#14b8c9", hasLashes: true });
    if (mood !== "calm") paintMouth(context, mood, 2.5, 1.9);
    else {
      inked(context, disc(0, 3, 1.3, 1.1), "#ff5c9e");
      fill(context, disc(0, 3, 0.5), INK);
    }
  });
};

/** A crab with a bow tie, like any player of billiards. */
const carom: Portrait = (context, mood) => {
  const skin = "#ff6a55";
  const eyeY = -3.4 - 1.1 * SPIRITS[mood];
  onBothSides(context, () => {
    limb(context, "M5 6 7.4 7 7.8 9M3.6 7 5.2 8 5.4 9.6", "#e03b3b", 0.7);
    limb(context, `M2 1 2.6 ${eyeY}`, skin, 1);
    inked(context, disc(2.6, eyeY, 2.15), skin);
  });
  inked(context, disc(0, 3.7, 6.6, 4.4), shaded(context, "#ffa184", "#ea3b3f"));
  paintEyes(context, mood, { x: 2.6, y: eyeY, radius: 1.6, skin, droop: 0.36 });
  paintMouth(context, mood, 3.2, 2.2);
  onBothSides(context, () => {
    fill(context, "M0 1.6Q1.6.6 2.6 1.8Q3.4 2.2 3.9 1.2Q3.9 3.2 2.2 2.8Q.8 2.6 0 2Z", INK);
    inked(context, "M0 7.9 2.4 6.8V9Z", "#fff");
    turned(context, 7.1, 1.4 - 2.8 * SPIRITS[mood], 0.25 - 0.4 * SPIRITS[mood], () => {
      const gape = mood === "attacking" || mood === "hit" ? 1.3 : 0.5;
      inked(context, `M0 2.4C-3.2 2-2.6-2.2${-gape}-3L0 0 ${gape}-3.2C2.8-2.2 3 2 0 2.4Z`, skin);
    });
  });
  inked(context, disc(0, 7.9, 0.6), "#fff");
};

/** A hedgehog, who bristles. */
const bramble: Portrait = (context, mood) => {
  const bristle = mood === "hit" ? 1 : SPIRITS[mood];
  at(context, 0, 1.4, 1, () => {
    inked(context, spiked(15, 7, 9.2 + 1.2 * bristle), "#6b3f2e");
    turned(context, 0, 0, TURN / 30, () => fill(context, spiked(15, 5.6, 7.6 + 0.7 * bristle), "#9c6642"));
  });
  onBothSides(context, () => {
    inked(context, disc(4.9, -2 - 0.6 * SPIRITS[mood], 1.5), "#f7d5ab");
    fill(context, disc(4.9, -2 - 0.6 * SPIRITS[mood], 0.7), "#f09a9a");
  });
  const mask = "M0-1.8C2-5 6-3 6 2.4Q6 8 0 8T-6 2.4C-6-3-2-5 0-1.8Z";
  inked(context, mask, shaded(context, "#fff3de", "#f2c592"));
  paintCheeks(context, 4.1, 3.6);
  paintEyes(context, mood, { x: 2.6, y: 0.8, radius: 1.45, skin: "#f7d9b3", droop: 0.15 });
  paintMouth(context, mood, 5, 1.7);
  fill(context, disc(0, 3.3, 1.15, 0.9), INK);
  fill(context, disc(-0.35, 3, 0.32), "#fff");
  turned(context, -3.4, mood === "hit" ? -7.4 : -5.6, -0.4, () => {
    inked(context, "M0-.6Q1.6-3.2 4-1.8Q2.6.6 0-.6Z", "#5fc94f");
    for (const [x, y] of [
      [-0.7, -0.6],
      [0.6, -0.5],
      [-0.9, 0.6],
      [0.6, 0.7],
      [-0.1, 0.1],
    ]) {
      inked(context, disc(x, y, 0.8), "#a23bd6");
    }
  });
};

/** An alarm clock, whose hands are his moustache. */
const tock: Portrait = (context, mood) => {
  const brass = downwards(context, -7, 8, "#ffe98f", "#d98f14");
  const isRinging = mood === "hit" || mood === "won" || mood === "attacking";
  limb(
    context,
    mood === "lost" ? "M0-5Q-1.6-6 0-6.6T-.4-7.6T1.6-8" : `M0-5 ${isRinging ? 1.2 : 0}-7.8`,
    "#c9d3e8",
    0.6,
  );
  onBothSides(context, () => {
    limb(context, "M3.6 7 5 9", "#c9d3e8", 1);
    turned(context, 4.1, isRinging ? -5.3 : -4.5, mood === "lost" ? 1.1 : 0.6, () => {
      inked(context, disc(0, -2.7, 0.6), "#c9d3e8");
      inked(context, "M-2.9.3C-2.9-3.5 2.9-3.5 2.9.3Z", brass);
    });
  });
  inked(context, disc(0, 1.8, 7), brass);
  inked(context, disc(0, 1.8, 5.7), "#fffaf0");
  for (const hour of range(12)) {
    turned(context, 0, 1.8, (hour * TURN) / 12, () => stroke(context, "M0-5.3V-4.8", "#b9a98f", 0.3));
  }
  paintEyes(context, mood, { x: 2.2, y: 0, radius: 1.45, skin: "#e8dcc4", iris: "#2f7df0" });
  paintMouth(context, mood, 4.3, 1.6);
  onBothSides(context, (side) =>
    turned(context, 0, 2.7, 0.12 - 0.5 * SPIRITS[mood], () => {
      const reach = side > 0 ? 4.5 : 3.7;
      fill(context, `M0-.25 ${reach - 1.5}-.25V-.75L${reach} 0 ${reach - 1.5} .75V.25H0Z`, INK);
    }),
  );
  inked(context, disc(0, 2.7, 0.65), "#f2405a");
};

/** A bat. */
const vesper: Portrait = (context, mood) => {
  const fur = "#6a55b8";
  fill(context, disc(0, -1.5, 7.6), "#fff3c4");
  onBothSides(context, () => {
    turned(context, 3, 7, 0.1 - 0.45 * SPIRITS[mood], () =>
      inked(context, "M0 0Q2-5.6 7.4-5.4Q6.2-3.4 7.2-1.4Q5.2-1.4 5.2 1Q3.4.2 2.6 3Z", "#3d2b80"),
    );
    turned(context, 3.3, -1.6, 0.3 - (SPIRITS[mood] < 0 ? 1 : 0.15) * SPIRITS[mood], () => {
      inked(context, "M-2.3 0Q-2.6-4.4 0-7.6Q3-4.4 2.3 1Z", fur);
      fill(context, "M-1.1-.6Q-1.3-3.6 0-5.6Q1.6-3.6 1.1-.4Z", "#ff9ac4");
    });
  });
  inked(
    context,
    "M0-3.2Q5.6-3.2 5.8 2L7 3.6 5.6 3.9Q4.6 7.8 0 7.8T-5.6 3.9L-7 3.6-5.8 2Q-5.6-3.2 0-3.2Z",
    shaded(context, "#a08cf0", fur),
  );
  fill(context, "M-2.6-2.9Q0-3.6 2.6-2.9L0-.2Z", INK);
  paintEyes(context, mood, { x: 2.7, y: 1.2, radius: 1.7, skin: "#4d3a99", droop: 0.42, iris: "#ffb81f" });
  inked(context, "M-.7 3H.7L0 3.7Z", "#ff9ac4");
  paintMouth(context, mood, 4.6, 2);
  const gumY = mood === "calm" || mood === "worried" || mood === "lost" ? 5.2 : 4.7;
  onBothSides(context, () => fill(context, `M.55 ${gumY}h.9l-.4 1.3Z`, "#fff"));
};

/** An octopus, and a queen for as long as her crown stays on. */
const inkwell: Portrait = (context, mood) => {
  const skin = "#d94fb0";
  const lift = 3 * SPIRITS[mood];
  onBothSides(context, () => {
    limb(context, `M4 5Q9 7.4 8.4 ${2.4 - lift}Q8 ${0.2 - lift} 6.9 ${1.2 - lift}`, skin, 1.5);
    limb(context, "M3 6Q4.4 10 7 8.8Q8 8 7.2 7.6", skin, 1.6);
    limb(context, "M1 6Q1 10 3.2 9.6", skin, 1.6);
  });
  inked(
    context,
    "M0-5.6C8.4-5.6 7.2 3 5.2 5Q4 7.2 0 7.2T-5.2 5C-7.2 3-8.4-5.6 0-5.6Z",
    shaded(context, "#ff9ad9", skin),
  );
  for (const [x, y, radius] of [
    [-4.4, -2.6, 0.6],
    [-3.2, -3.6, 0.4],
    [4.6, -2.2, 0.5],
  ])
    fill(context, disc(x, y, radius), "#fff7");
  paintEyes(context, mood, {
    x: 2.7,
    y: 0.7,
    radius: 1.7,
    skin: "#6fe0d6",
    droop: 0.46,
    iris: "#7a35d6",
    hasLashes: true,
  });
  if (mood === "calm") inked(context, "M-1.6 3.9Q-.6 3.1 0 3.6Q.7 3 1.8 3.6Q.2 5.8-1.6 3.9Z", "#c40f45");
  else paintMouth(context, mood, 3.6, 1.8);
  for (const pearl of range(7)) inked(context, disc((pearl - 3) * 1.35, 7.5 - (pearl - 3) ** 2 * 0.17, 0.66), "#fff");
  const slip = { calm: 0, attacking: 0, hit: -0.35, worried: 0.2, won: 0, lost: 0.75 }[mood];
  turned(context, 0, 1, slip, () => {
    inked(
      context,
      "M-3-5.6-4-9.6-1.8-8 0-10.4 1.8-8 4-9.6 3-5.6Q0-6.4-3-5.6Z",
      downwards(context, -10, -6, "#fff2a0", "#ffb81f"),
    );
    fill(context, disc(0, -7.4, 0.6), "#14b8c9");
  });
};

/** Each opponent, and the two colours behind it. */
export const CAST: Record<OpponentId, { paint: Portrait; backdrop: [string, string] }> = {
  pip: { paint: pip, backdrop: ["#c9f0ff", "#6cc0f5"] },
  mossback: { paint: mossback, backdrop: ["#fff3c4", "#f5c978"] },
  fizz: { paint: fizz, backdrop: ["#8ff0e6", "#1fa9c9"] },
  carom: { paint: carom, backdrop: ["#7fe0a8", "#1f9463"] },
  bramble: { paint: bramble, backdrop: ["#e6f7b0", "#9ccf6a"] },
  tock: { paint: tock, backdrop: ["#a8c4ff", "#4f6fd9"] },
  vesper: { paint: vesper, backdrop: ["#3d3a8f", "#17123d"] },
  inkwell: { paint: inkwell, backdrop: ["#2f8fb8", "#12305e"] },
};
