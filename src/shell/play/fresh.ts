import { newRun, type Run, type RunStart } from "../../core/run.ts";
import type { Game } from "../../platform/game.ts";
import { modeFor } from "../data/modes.ts";

export const randomWord = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export const freshSeed = (): string => randomWord().slice(-8);

export const freshRun = (game: Game, start: RunStart<unknown>): Run =>
  newRun(modeFor(game, start.options).rules, { ...start, id: randomWord() });
