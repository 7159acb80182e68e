import { clamp } from "../../../../core/numbers.ts";
import { type Random, randomBelow, randomStream } from "../../../../core/random.ts";
import { type Board, createBoard, hasMove, MAX_COLOURS, type Move } from "../board.ts";
import { MIN_COLOURS, RULES_VERSION, TUNING, type Tuning } from "../tuning.ts";
import { looksRandom, type Shape, shuffledColouring } from "./colouring.ts";
import { rehearse } from "./rehearsal.ts";
import { allAtOnce, type Steps } from "./steps.ts";

export interface Recipe extends Shape {
  /** Every cell is drawn by itself, so the board may be impossible to clear. */
  random: boolean;
}

export interface Deal {
  board: Board;
  /** Moves that clear the board. A purely random one has none. */
  line?: readonly Move[];
}

export const mostColours = (width: number, height: number, version = RULES_VERSION): number =>
  clamp(Math.floor((width * height) / TUNING[version].minBubblesPerColour), MIN_COLOURS, MAX_COLOURS);

function dealAtRandom({ width, height, colours }: Shape, random: Random): Deal {
  for (;;) {
    const cells = Uint8Array.from({ length: width * height }, () => randomBelow(random, colours) + 1);
    const board = createBoard(width, height, (x, y) => cells[x * height + y]);
    if (hasMove(board)) return { board };
  }
}

function* dealClearable(shape: Shape, random: Random, tuning: Tuning): Steps<Deal> {
  const { width, height } = shape;
  for (;;) {
    const colouring = shuffledColouring(shape, random);
    const line = yield* rehearse(colouring, random, tuning);
    if (line && looksRandom(colouring, tuning)) {
      return { board: createBoard(width, height, (x, y) => colouring.colourOf[x * height + y] + 1), line };
    }
  }
}

export function* dealInSteps(recipe: Recipe, seed: string, version: number): Steps<Deal> {
  const { width, height } = recipe;
  const shape = { width, height, colours: Math.min(recipe.colours, mostColours(width, height, version)) };
  const random = randomStream(seed, "board");
  return recipe.random ? dealAtRandom(shape, random) : yield* dealClearable(shape, random, TUNING[version]);
}

export const dealBoard = (recipe: Recipe, seed: string, version = RULES_VERSION): Deal =>
  allAtOnce(dealInSteps(recipe, seed, version));
