import { range } from "../../../core/numbers.ts";
import {
  type Board,
  CLEAR_BONUS,
  colourCounts,
  copyBoard,
  createGroup,
  findGroup,
  groupPoints,
  isCleared,
  joinedRows,
  lowestBit,
  MAX_SIDE,
  pop,
  type Scoring,
} from "../rules/board.ts";
import { type Forecaster, focusOn, forecastAfter, hashOfStrips, STRIPS } from "./forecast.ts";
import type { Goal } from "./line.ts";
import { bestScoreSeen, createSeen, noteSeen, type Seen } from "./seen.ts";
import {
  addCandidate,
  CANDIDATE_WORDS,
  chooseVaried,
  createShortlist,
  emptyShortlist,
  MAX_WIDTH,
  MOVE,
  PARENT,
  SCORE,
  type Shortlist,
  STRIP_HASHES,
  shortlistWords,
  VALUE,
  VALUE_STEPS,
} from "./shortlist.ts";
import { SAVED, SPARED } from "./traits.ts";
import { addNode, loadBoard, type Path, packMove, pathTo, type Tree, xOf, yOf } from "./tree.ts";

/** Shortlists are reused in a ring, so a pop that would go all the way round is filed in the furthest list. */
const LISTS = 64;
/** For each unit of the beam's width. */
const BOARDS_KEPT = 10;
const SEEN_WORDS = 64;

/** What clearing the board counts for. As the goal it outweighs any score, but too keen a forecast only loses points. */
const BONUS = {
  score: { forecast: CLEAR_BONUS, reached: CLEAR_BONUS },
  clear: { forecast: 4 * CLEAR_BONUS, reached: 1000 * CLEAR_BONUS },
};

/** At best, a position does this much better than its forecast: its chance of clearing times, and points a bubble. */
const LUCK = { clearing: 4, pointsEach: { 1: 3.5, 2: 1.5 } };

/** Training follows a search through this. */
export interface Watcher {
  visited(board: Board, parent: number, move: number, score: number): void;
  /** A move from the position last visited, and the final score expected after it. */
  weighed(move: number, value: number): void;
}

export interface BeamOptions {
  /** Versions of one position, such as with different colours saved. They compete in the same beam. */
  roots: readonly Board[];
  scoring: Scoring;
  goal: Goal;
  /** Only about this many groups are tried in each position, from the left. */
  choices: number;
  /** Reluctance to pop the spared colour: the share of its count squared that is added to the forecast. */
  thrift: number;
  /** A position is dropped once even luck would not bring it this many points, so a hopeless search ends early. */
  toBeat: number;
  maxWidth: number;
  /** How many positions to keep in the next layer. */
  widthFor(layersLeft: number, visited: number): number;
  forecaster: Forecaster;
  /** All the memory that the search may use. It narrows the beam to fit. */
  memory: Int32Array;
  watcher?: Watcher;
}

interface Beam {
  readonly options: BeamOptions;
  readonly tree: Tree;
  readonly lists: readonly Shortlist[];
  readonly seen: Seen;
  readonly board: Board;
  readonly nextBoard: Board;
  readonly maxWidth: number;
  width: number;
  readonly layers: number;
  readonly luckEach: number;
  layer: number;
  bestNode: number;
  bestWorth: number;
}

const group = createGroup();
const triedRows = new Int32Array(MAX_SIDE);

function createBeam(options: BeamOptions, layers: number): Beam {
  const { roots, memory } = options;
  const boardWords = roots[0].words.length;
  const wordsPerWidth = LISTS * shortlistWords(1) + BOARDS_KEPT * boardWords + SEEN_WORDS + 2 * (layers + roots.length);
  const width = Math.min(options.maxWidth, MAX_WIDTH, Math.floor(memory.length / wordsPerWidth));
  let used = 0;
  const take = (words: number): Int32Array => {
    used += words;
    return memory.subarray(used - words, used);
  };
  const nodes = width * layers + roots.length;
  const boardsKept = width * BOARDS_KEPT;
  return {
    options,
    tree: {
      roots,
      size: 0,
      parents: take(nodes),
      moves: take(nodes),
      boards: take(boardsKept * boardWords),
      boardsKept,
    },
    lists: range(LISTS).map(() => createShortlist(take(shortlistWords(width)))),
    seen: createSeen(take(SEEN_WORDS * width)),
    board: copyBoard(roots[0]),
    nextBoard: copyBoard(roots[0]),
    maxWidth: width,
    width,
    layers,
    luckEach: LUCK.pointsEach[options.scoring],
    layer: 0,
    bestNode: -1,
    bestWorth: -1,
  };
}

/** Shortlists the position after popping `group`, if it is good enough and not already there with as high a score. */
function weighMove(beam: Beam, parent: number, move: number, scoreBefore: number): void {
  const { seen, nextBoard } = beam;
  const { forecaster, scoring, goal, thrift, toBeat, watcher } = beam.options;
  nextBoard.words.set(beam.board.words);
  const score = scoreBefore + groupPoints(group.size, scoring);
  const points = score + forecastAfter(forecaster, nextBoard, group);
  const spared = forecaster.counts[SPARED] - (group.colour === SPARED ? group.size : 0);
  const value = ((points + BONUS[goal].forecast * forecaster.chance + thrift * spared * spared) * VALUE_STEPS) | 0;
  watcher?.weighed(move, value / VALUE_STEPS);
  const list = beam.lists[(beam.layer + Math.min(group.size, LISTS - 1)) % LISTS];
  if (value <= list.bar) return;
  const luck =
    CLEAR_BONUS * Math.min(1, LUCK.clearing * forecaster.chance) +
    beam.luckEach * (beam.layers - beam.layer - group.size);
  if (points + luck < toBeat) return;

  const hash = hashOfStrips(forecaster.nextStrips, 0);
  if (bestScoreSeen(seen, hash) >= score) return;
  noteSeen(seen, hash, score);

  const at = addCandidate(list, beam.width);
  list.words[at + VALUE] = value;
  list.words[at + PARENT] = parent;
  list.words[at + MOVE] = move;
  list.words[at + SCORE] = score;
  for (let strip = 0; strip < STRIPS; strip++) list.words[at + STRIP_HASHES + strip] = forecaster.nextStrips[strip];
}

/** Adds the position on `beam.board` to the tree, and weighs its moves. */
function visit(beam: Beam, parent: number, move: number, score: number): void {
  const { board } = beam;
  const { forecaster, choices, goal, watcher } = beam.options;
  const node = addNode(beam.tree, parent, move, board);
  watcher?.visited(board, parent, move, score);
  focusOn(forecaster, board);
  for (let x = 0; x < forecaster.columns; x++) triedRows[x] = 0;

  let ended = true;
  for (let x = 0, tried = 0; x < forecaster.columns && tried < choices; x++) {
    for (let rows = joinedRows(board, x) & ~triedRows[x]; rows !== 0; rows &= ~triedRows[x]) {
      findGroup(board, x, lowestBit(rows), group);
      for (let column = x; column <= group.right; column++) triedRows[column] |= group.rows[column];
      weighMove(beam, node, packMove(x, lowestBit(rows)), score);
      if (group.colour !== SAVED) tried++;
      ended = false;
    }
  }
  const worth = score + (isCleared(board) ? BONUS[goal].reached : 0);
  if (ended && worth > beam.bestWorth) {
    beam.bestWorth = worth;
    beam.bestNode = node;
  }
}

function visitLayer(beam: Beam): void {
  const { seen } = beam;
  const list = beam.lists[beam.layer % LISTS];
  const { words } = list;
  chooseVaried(list, beam.width);
  for (let at = 0; at < list.size * CANDIDATE_WORDS; at += CANDIDATE_WORDS) {
    const overtaken = bestScoreSeen(seen, hashOfStrips(words, at + STRIP_HASHES)) > words[at + SCORE];
    if (overtaken) continue;
    loadBoard(beam.tree, words[at + PARENT], beam.board);
    pop(beam.board, xOf(words[at + MOVE]), yOf(words[at + MOVE]));
    visit(beam, words[at + PARENT], words[at + MOVE], words[at + SCORE]);
  }
  emptyShortlist(list);
}

/** One beam search to the end of the game. A layer holds the positions with the same number of bubbles popped. */
export function searchBeam(options: BeamOptions): Path | undefined {
  const layers = colourCounts(options.roots[0]).reduce((sum, count) => sum + count);
  const beam = createBeam(options, layers);
  for (const root of options.roots) {
    beam.board.words.set(root.words);
    visit(beam, -1, 0, 0);
  }
  for (beam.layer = 1; beam.layer <= layers; beam.layer++) {
    beam.width = Math.min(beam.maxWidth, options.widthFor(layers - beam.layer + 1, beam.tree.size));
    visitLayer(beam);
  }
  return beam.bestNode < 0 ? undefined : pathTo(beam.tree, beam.bestNode);
}
