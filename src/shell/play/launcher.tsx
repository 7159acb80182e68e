import { lengthOf } from "../../core/replay.ts";
import { isPractice, newRun, type Run, type RunStart } from "../../core/run.ts";
import type { Game } from "../../platform/game.ts";
import type { Arcade } from "../arcade.ts";
import { noticingBadInput } from "../bad-input.ts";
import { today } from "../data/calendar.ts";
import { dailySeed, waitingDaily } from "../data/daily.ts";
import { markIfRepeat } from "../data/finish.ts";
import type { Save } from "../data/saves.ts";
import { ReplaceQuestion } from "../screens/play/replace-question.tsx";
import { createSession } from "./session.ts";
import { createViewer } from "./viewer.ts";

const randomWord = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export const freshSeed = (): string => randomWord().slice(-8);

const freshRun = ({ rules }: Game, start: RunStart<unknown>): Run => newRun(rules, { ...start, id: randomWord() });

export function stopWatching({ viewer }: Arcade): void {
  viewer.value?.dispose();
  viewer.set(undefined);
}

/** Leaves the run, which stays saved, and uncovers the screen beneath. */
export function leavePlay(arcade: Arcade): void {
  stopWatching(arcade);
  arcade.session.value?.dispose();
  arcade.session.set(undefined);
  arcade.closeDialog();
}

function continueRun(arcade: Arcade, game: Game, save: Save): void {
  leavePlay(arcade);
  const here = arcade.route.value;
  if (here.game !== save.run.game || (save.from && here.screen !== save.from)) {
    arcade.go({ game: save.run.game, screen: save.from });
  }
  arcade.putHomeBeneath();
  markIfRepeat(arcade.history, save.run);
  const restart = (): void => playAgain(arcade, game, save);
  noticingBadInput(arcade, () => arcade.session.set(createSession(arcade, game, save, restart)));
}

/** Continues a run as it is stored now, which another tab may have changed since a screen showed it. */
export function continueSlot(arcade: Arcade, game: Game, run: Run): void {
  const save = arcade.saves.find(run);
  if (save) continueRun(arcade, game, save);
  else arcade.reload();
}

function replaceRun(arcade: Arcade, game: Game, save: Save, replaced: Run | undefined): void {
  // Leaving saves the run in hand, which may be the one that goes.
  leavePlay(arcade);
  if (replaced) arcade.saves.discard(replaced);
  continueRun(arcade, game, save);
}

/** Starts a run in its slot, asking first if a run with any progress, even undone, waits there. */
function occupySlot(
  arcade: Arcade,
  game: Game,
  save: Save,
  waiting = arcade.saves.read(save.run.game, save.run.kind),
): void {
  const replace = (): void => replaceRun(arcade, game, save, waiting?.run);
  if (!waiting || (lengthOf(game.rules, waiting.run) === 0 && !waiting.undone)) {
    replace();
    return;
  }
  const keep = (): void => {
    arcade.closeDialog();
    continueSlot(arcade, game, waiting.run);
  };
  const isSamePuzzle =
    save.run.kind === "puzzle" && JSON.stringify(waiting.run.options) === JSON.stringify(save.run.options);
  if (isSamePuzzle && isPractice(waiting.run.help) === isPractice(save.run.help)) {
    keep();
    return;
  }
  arcade.session.value?.pause();
  arcade.dialog.set(<ReplaceQuestion game={game} waiting={waiting.run} onReplace={replace} onKeep={keep} />);
}

export function startNew(arcade: Arcade, game: Game, start: RunStart<unknown>, rest: Omit<Save, "run"> = {}): void {
  occupySlot(arcade, game, { ...rest, run: freshRun(game, start) });
}

export function startDaily(arcade: Arcade, game: Game): void {
  const waiting = waitingDaily(arcade.saves, game.rules.game, today());
  if (waiting) continueRun(arcade, game, waiting);
  else startNew(arcade, game, { kind: "daily", seed: dailySeed(today()), options: game.defaultOptions });
}

/** The same game once more. Only an ordinary run whose seed was not asked for gets a new one. */
export function playAgain(arcade: Arcade, game: Game, { run, rival, from }: Save): void {
  const { kind, options } = run;
  const seed = kind === "ordinary" ? (arcade.route.value.seed ?? freshSeed()) : run.seed;
  const version = kind === "challenge" ? run.version : undefined;
  // Practice that was asked for, such as a test of a level, stays practice. An ordinary game starts clean.
  const help = kind !== "ordinary" && run.help.includes("practice") ? ["practice" as const] : [];
  const again = { run: freshRun(game, { kind, options, seed, version, help }), rival, from };
  // Trying a puzzle again is part of solving it, so nothing is asked.
  if (kind === "puzzle") replaceRun(arcade, game, again, run);
  else occupySlot(arcade, game, again, arcade.saves.find(run));
}

/** Goes on from the middle of a replay, in the challenge slot so that no ordinary run is disturbed. */
export function takeOver(arcade: Arcade, game: Game, watched: Run): void {
  const help = [...new Set([...watched.help, "practice" as const])];
  occupySlot(arcade, game, { run: { ...structuredClone(watched), id: randomWord(), kind: "challenge", help } });
}

export function watchRun(arcade: Arcade, game: Game, run: Run): void {
  stopWatching(arcade);
  noticingBadInput(arcade, () => arcade.viewer.set(createViewer(arcade, game, run)));
}
