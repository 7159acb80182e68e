import { createFlood } from "../../../core/flood.ts";
import { type Cutout, drawCutout } from "../../../platform/drawing/cutout.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import {
  CELL_COUNT,
  COLUMNS,
  columnOf,
  DIRECTIONS,
  FENCE,
  type Ground,
  isClaimed,
  neighbour,
  OPEN,
  OUTSIDE,
  ROCK,
  rowOf,
} from "../rules/grid.ts";
import { CHUNK, CREST, chunkAt } from "./chunk.ts";
import type { Layout } from "./layout.ts";
import type { Overgrowth } from "./overgrowth.ts";
import type { Texture } from "./pixels.ts";

const CHUNKS_ACROSS = COLUMNS / CHUNK;
const CHUNK_COUNT = CELL_COUNT / (CHUNK * CHUNK);
/** A sweep takes this many steps for each cell of its side, were it a square. */
const SWEEP_STEPS_A_CELL = 0.45;
const CREST_STEPS = 2;

/** The ground as it is shown, which lags behind the rules while new land sweeps in. */
export interface Land {
  /** With an `overgrowth`, land also shows on the rock that is nearest to it, so that rock hides none of a picture. */
  reset(ground: Ground, overgrowth?: Overgrowth): void;
  /** Sweeps new land in, outward from the fence that claimed it. */
  sweep(fence: readonly number[]): void;
  /** Catches up with a change in a cell or those beside it. */
  refreshAround(cell: number): void;
  step(): void;
  draw(painter: Painter, layout: Layout, picture?: Texture): void;
}

const chunkOf = (cell: number): number =>
  Math.floor(rowOf(cell) / CHUNK) * CHUNKS_ACROSS + Math.floor(columnOf(cell) / CHUNK);

/** The open fence is drawn apart. */
const shownAs = (kind: number): number => (kind === FENCE ? OPEN : kind);

export function createLand(): Land {
  const flood = createFlood(CELL_COUNT);
  const shown: Ground = new Uint8Array(CELL_COUNT);
  let ground = shown;
  /** A chunk's sprite is dropped when its cells change, and made again when it is next drawn. */
  const chunks = Array<Cutout | undefined>(CHUNK_COUNT);
  let drawnFor: Layout | undefined;
  let sweeping: Int32Array = new Int32Array(0);
  let cellsAStep = 0;
  let swept = 0;
  let rockBehind: Overgrowth = new Map();

  function show(cell: number, kind: number): void {
    for (const rock of rockBehind.get(cell) ?? []) show(rock, kind === OPEN ? ROCK : kind);
    if (shown[cell] === kind) return;
    shown[cell] = kind;
    // Its neighbours' outlines change too, and they may lie in other chunks.
    for (const direction of DIRECTIONS) {
      const beside = neighbour(cell, direction);
      if (beside !== OUTSIDE) chunks[chunkOf(beside)] = undefined;
    }
  }

  function settle(cell: number): void {
    if (ground[cell] !== ROCK) show(cell, shownAs(ground[cell]));
  }

  const settledCount = (): number => Math.max(0, swept - CREST_STEPS * cellsAStep);

  return {
    reset(next, overgrowth = new Map()) {
      ground = next;
      shown.set(ground.map(shownAs));
      rockBehind = overgrowth;
      for (const cell of rockBehind.keys()) settle(cell);
      sweeping = sweeping.subarray(0, 0);
      chunks.fill(undefined);
    },
    sweep(fence) {
      sweeping.subarray(settledCount()).forEach(settle);
      fence.forEach(settle);
      const reached = flood.fill(fence, (cell, visit) => {
        for (const direction of DIRECTIONS) {
          const beside = neighbour(cell, direction);
          if (shown[beside] === OPEN && isClaimed(ground[beside])) visit(beside);
        }
      });
      sweeping = reached.subarray(fence.length);
      cellsAStep = Math.ceil(Math.sqrt(sweeping.length) / SWEEP_STEPS_A_CELL);
      swept = 0;
    },
    refreshAround(cell) {
      settle(cell);
      for (const direction of DIRECTIONS) settle(neighbour(cell, direction));
    },
    step() {
      const settledBefore = settledCount();
      if (settledBefore >= sweeping.length) return;
      for (const cell of sweeping.subarray(swept, swept + cellsAStep)) show(cell, CREST);
      swept += cellsAStep;
      sweeping.subarray(settledBefore, settledCount()).forEach(settle);
    },
    draw(painter, layout, picture) {
      if (layout !== drawnFor) chunks.fill(undefined);
      drawnFor = layout;
      for (let chunk = 0; chunk < CHUNK_COUNT; chunk++) {
        const [across, down] = [(chunk % CHUNKS_ACROSS) * CHUNK, Math.floor(chunk / CHUNKS_ACROSS) * CHUNK];
        const [column, row] = layout.portrait ? [down, across] : [across, down];
        const cutout = chunks[chunk] ?? chunkAt(layout, shown, column, row, picture);
        chunks[chunk] = cutout;
        drawCutout(painter, cutout);
      }
    },
  };
}
