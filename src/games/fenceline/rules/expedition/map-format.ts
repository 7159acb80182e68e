import { cellAt, emptyGround, fillBlock, type Ground, ROCK } from "../grid.ts";
import type { BossId } from "../state.ts";

/** A symbol of a map stands for this many cells each way. */
const TILE = 4;
const CRAWLER_STEP_MS = 90;
/** A boss is beaten by penning it into a tenth of the field. */
const BOSS_TARGET_PERCENT = 90;

const SYMBOLS = { P: "flyer", M: "mole", W: "wasp", S: "spitter", ">": "speed", "*": "freeze", "+": "shield" } as const;
export type Piece = (typeof SYMBOLS)[keyof typeof SYMBOLS];

export interface FieldMap {
  ground: Ground;
  /** Each at the middle of its tile. On a boss's map, the one flyer is the boss. */
  pieces: { piece: Piece; cell: number }[];
  targetPercent: number;
  /** The flyers', in cells a second. */
  speed: number;
  crawlers: number;
  crawlerStepMs: number;
  fuse: boolean;
  boss: BossId | undefined;
}

/** Reads a line of settings, then 16 rows of 24 tiles. docs/fenceline.md describes them. */
export function readMap(text: string): FieldMap {
  const [heading, ...rows] = text.trim().split(/\s*\n\s*/);
  const settings = Object.fromEntries(heading.split(" ").map((setting) => setting.split("=")));
  const map: FieldMap = {
    ground: emptyGround(),
    pieces: [],
    targetPercent: Number(settings.target ?? BOSS_TARGET_PERCENT),
    speed: Number(settings.speed),
    crawlers: Number(settings.crawlers ?? 0),
    crawlerStepMs: Number(settings.step ?? CRAWLER_STEP_MS),
    fuse: "fuse" in settings,
    boss: settings.boss,
  };
  rows.forEach((symbols, row) => {
    [...symbols].forEach((symbol, column) => {
      const corner = cellAt(column * TILE, row * TILE);
      const piece = SYMBOLS[symbol as keyof typeof SYMBOLS];
      if (piece) map.pieces.push({ piece, cell: corner + cellAt(TILE / 2, TILE / 2) });
      if (symbol === "#") fillBlock(map.ground, ROCK, corner, TILE, TILE);
    });
  });
  return map;
}

export const cellsOf = ({ pieces }: FieldMap, wanted: Piece): number[] =>
  pieces.filter(({ piece }) => piece === wanted).map(({ cell }) => cell);
