import type { JSX } from "preact";
import type { Painter } from "../../../platform/drawing/painter.ts";
import { Picture } from "../../../platform/ui/picture.tsx";
import type { MapId } from "../rules/expedition/maps.ts";
import { mapOf } from "../rules/expedition/maps.ts";
import { COLUMNS, columnOf, OPEN, ROWS, rowOf } from "../rules/grid.ts";
import { SCENE_SIZE } from "../view/pictures/scenes.ts";
import { bossFrames, pictureOf } from "../view/pictures/sprites.ts";

const FIELD = { width: COLUMNS, height: ROWS };

/** The lie of the land, with a dot for each thing on it. */
function drawPlan(painter: Painter, id: MapId): void {
  const { ground, pieces, boss } = mapOf(id);
  const { palette } = painter;
  painter.fill(palette("--rock-joint"), 0, 0, COLUMNS, ROWS);
  for (let start = ground.indexOf(OPEN), end = start; start >= 0; start = ground.indexOf(OPEN, end)) {
    for (end = start; ground[end] === OPEN; ) end++;
    painter.fill(palette("--well"), columnOf(start), rowOf(start), end - start, 1);
  }
  for (const { piece, cell } of pieces) {
    const isCrate = piece === "speed" || piece === "freeze" || piece === "shield";
    painter.fill(palette(isCrate ? "--hero" : "--enemy"), columnOf(cell) - 2, rowOf(cell) - 2, 4, 4);
  }
  if (boss) painter.draw(bossFrames(boss).right[0], COLUMNS / 2, ROWS / 2 - 1);
}

/** `whole` is square, as the picture was drawn. Otherwise it is the part that a wide field shows. */
export function FinishedPicture({ map, whole }: { map: MapId; whole?: boolean }): JSX.Element {
  const field = whole ? { width: SCENE_SIZE, height: SCENE_SIZE } : FIELD;
  return (
    <CrispPicture
      field={field}
      draw={(painter) => painter.draw(pictureOf(map).finished, field.width / 2, field.height / 2)}
    />
  );
}

export const MapPlan = ({ map }: { map: MapId }): JSX.Element => (
  <CrispPicture field={FIELD} draw={(painter) => drawPlan(painter, map)} />
);

/** The style sheet stretches it to fill its box, which a whole number of device pixels would not. */
function CrispPicture({ field, draw }: Parameters<typeof Picture>[0]): JSX.Element {
  return <Picture class="fenceline-picture" field={{ ...field, pixelArt: true }} draw={draw} />;
}
