import type { ReadonlySignal } from "@preact/signals";
import type { Match } from "../../core/match/match.ts";
import { tick } from "../../core/play.ts";
import { lengthOf, replay } from "../../core/replay.ts";
import { isPractice, type Run, type RunStart } from "../../core/run.ts";
import type { Game } from "../../platform/game.ts";
import { dailySetup, waitingDaily } from "../data/daily/challenge.ts";
import { finishRun, markIfRepeat, type RunKeeping } from "../data/finish.ts";
import { modeFor } from "../data/modes.ts";
import type { Save } from "../data/saves.ts";
import { text } from "../text/en.ts";
import { guardSpoilers } from "./daily/spoilers.ts";
import { createForeground, type Foreground } from "./foreground.ts";
import { freshRun, freshSeed, randomWord } from "./fresh.ts";
import type { Host } from "./match/host.ts";
import { createMatchSession, type MatchSession } from "./match/match-session.ts";
import { createMatchViewer, type MatchViewer } from "./match/match-viewer.ts";
import type { Messages } from "./messages.ts";
import type { Navigation } from "./navigation.ts";
import type { Question } from "./questions.ts";
import { createSession, type Session } from "./session.ts";
import type { Surroundings } from "./surroundings.ts";
import { createViewer, type Viewer } from "./viewer.ts";

/** Every way into and out of a run or a match. */
export interface Launcher extends Pick<Foreground, "review" | "stopWatching" | "pause" | "leave"> {
  session: ReadonlySignal<Session | undefined>;
  match: ReadonlySignal<MatchSession | undefined>;
  inHand: ReadonlySignal<Session | MatchSession | undefined>;
  viewer: ReadonlySignal<Viewer | MatchViewer | undefined>;
  question: ReadonlySignal<Question | undefined>;
  /** Whether a dialog, the question or a replay lies over the session. */
  isCovered(): boolean;
  /** `onStart` is not called if the player keeps a waiting run instead. */
  startNew(game: Game, start: RunStart<unknown>, rest?: Omit<Save, "run">, onStart?: () => void): void;
  startDaily(game: Game, day: string): void;
  /** Continues a run as it is stored now, which another tab may have changed since a screen showed it. */
  continueSaved(game: Game, run: Run): void;
  /** The same game once more. Only an ordinary run whose seed was not asked for gets a new one. */
  playAgain(game: Game, save: Save): void;
  /** Goes on from the middle of a replay, in the challenge slot so that no ordinary run is disturbed. */
  takeOver(game: Game, watched: Run, rest?: Omit<Save, "run">): void;
  watch(game: Game, run: Run): void;
  /** Plays a match from where it stands, in place of whatever is in hand. Its host says where the seats' actions come from. */
  playMatch(game: Game, match: Match, host: Host): void;
  watchMatch(game: Game, match: Match): void;
}

interface LauncherParts extends Pick<Messages, "noticingBadInput" | "notify"> {
  surroundings: Surroundings;
  keeping: RunKeeping;
  navigation: Navigation;
  isDialogOpen(): boolean;
}

/** Progress that was undone counts too, since it can be redone. A daily begins only with its first action. */
const hasBegun = (game: Game, { run, undone }: Save): boolean =>
  (run.kind === "daily" ? run.actions.length : lengthOf(modeFor(game, run.options).rules, run)) > 0 ||
  undone !== undefined;

const isSamePuzzle = (one: Run, other: Run): boolean =>
  one.kind === "puzzle" &&
  JSON.stringify(one.options) === JSON.stringify(other.options) &&
  isPractice(one.help) === isPractice(other.help);

export function createLauncher(parts: LauncherParts): Launcher {
  const { surroundings, keeping, navigation, noticingBadInput, notify, isDialogOpen } = parts;
  const { saves, history } = keeping;
  const foreground = createForeground(navigation);
  const { session, match, viewer, question, dismiss, stopWatching, leave, stepBack } = foreground;
  const spoilers = guardSpoilers(keeping, { giveUp, dismiss, ask: (asked) => (question.value = asked) });

  const isCovered = (): boolean => isDialogOpen() || question.value !== undefined || viewer.value !== undefined;

  const play = (game: Game, save: Save): void => spoilers.mindExtra(game, save.run, () => openSession(game, save));

  function openSession(game: Game, save: Save): void {
    leave();
    const here = navigation.route.value;
    const isElsewhere = here.game !== game.id || (save.from && here.screen !== save.from);
    if (isElsewhere) navigation.go({ game: game.id, screen: save.from });
    if (!save.from) navigation.putHomeBeneath();
    else if (!isElsewhere) navigation.catchBack(stepBack);
    markIfRepeat(keeping, save.run);
    const restart = (): void => playAgain(game, save);
    const beforeResuming = (proceed: () => void): void => spoilers.mindExtra(game, save.run, proceed);
    noticingBadInput(() => {
      session.value = createSession(surroundings, keeping, { game, save, restart, beforeResuming, notify, isCovered });
    });
  }

  function continueSaved(game: Game, run: Run): void {
    dismiss();
    const save = saves.find(run);
    if (save) play(game, save);
    else notify(history.isCounted(run.id) ? text.elsewhere.finished() : text.elsewhere.gone());
  }

  /** A daily that is given up counts at its present score, and a certain win is played out. */
  function giveUp(game: Game, replaced: Run): void {
    const run = saves.find(replaced)?.run;
    const mode = modeFor(game, replaced.options);
    if (run && (run.kind === "daily" || mode.isWinCertain)) {
      noticingBadInput(() => {
        const played = replay(mode.rules, run);
        const isWon = mode.isWinCertain?.(played.state);
        if (isWon) while (tick(played));
        if (isWon || run.kind === "daily") finishRun(keeping, mode, played, new Date());
      });
    }
    saves.discard(replaced);
  }

  function replaceRun(game: Game, save: Save, replaced: Run | undefined): void {
    // Leaving saves the run in hand, which may be the one that goes.
    leave();
    if (replaced) giveUp(game, replaced);
    play(game, save);
  }

  /** Starts a run in its slot, asking first if one that has begun waits there. */
  function occupySlot(
    game: Game,
    save: Save,
    waiting = saves.read(game.id, save.run.kind),
    onStart?: () => void,
  ): void {
    function replace(): void {
      replaceRun(game, save, waiting?.run);
      onStart?.();
    }
    if (save.isTrial) {
      play(game, save);
      onStart?.();
    } else if (waiting && isSamePuzzle(save.run, waiting.run)) {
      continueSaved(game, waiting.run);
    } else if (!waiting || !hasBegun(game, waiting)) {
      replace();
    } else {
      session.value?.pause();
      question.value = { game, waiting: waiting.run, replace, dismiss, keep: () => continueSaved(game, waiting.run) };
    }
  }

  function startNew(game: Game, start: RunStart<unknown>, rest: Omit<Save, "run"> = {}, onStart?: () => void): void {
    spoilers.mind(game, start, () => occupySlot(game, { ...rest, run: freshRun(game, start) }, undefined, onStart));
  }

  function playAgain(game: Game, { run, rival, from, isTrial }: Save): void {
    const { kind, options } = run;
    const seed = kind === "ordinary" ? (navigation.route.value.seed ?? freshSeed()) : run.seed;
    const version = kind === "challenge" ? run.version : undefined;
    // Practice that was asked for stays practice, and a hint still holds on the same deal. An ordinary game starts clean.
    const hints = session.value?.liveRun.play.run.help.filter((note) => note === "hint") ?? [];
    const help = kind === "ordinary" ? [] : [...run.help.filter((note) => note === "practice"), ...hints];
    const again = { run: freshRun(game, { kind, options, seed, version, help }), rival, from, isTrial };
    // Trying a puzzle again is part of solving it, so nothing is asked.
    if (kind === "puzzle") replaceRun(game, again, run);
    else if (kind === "daily") occupySlot(game, again, saves.find(run));
    else spoilers.mind(game, again.run, () => occupySlot(game, again, saves.find(run)));
  }

  function playMatch(game: Game, from: Match, host: Host): void {
    leave();
    if (navigation.route.value.game) navigation.catchBack(stepBack);
    else navigation.go({ game: game.id });
    noticingBadInput(() => {
      match.value = createMatchSession(surroundings, { game, match: from, host, notify, isCovered });
    });
  }

  function show(open: () => Viewer | MatchViewer): void {
    stopWatching();
    noticingBadInput(() => {
      viewer.value = open();
      navigation.catchBack(stepBack);
    });
  }

  return {
    ...foreground,
    isCovered,
    startNew,
    continueSaved,
    playAgain,
    startDaily(game, day) {
      const waiting = waitingDaily(saves, game.id, day);
      if (waiting) play(game, waiting);
      else occupySlot(game, { run: freshRun(game, { kind: "daily", ...dailySetup(game, day) }) });
    },
    takeOver(game, watched, rest) {
      const help = [...new Set([...watched.help, "practice" as const])];
      occupySlot(game, { ...rest, run: { ...structuredClone(watched), id: randomWord(), kind: "challenge", help } });
    },
    playMatch: (game, from, host) => spoilers.mind(game, from, () => playMatch(game, from, host)),
    watch: (game, run) => spoilers.mind(game, run, () => show(() => createViewer(surroundings, game, run))),
    watchMatch: (game, watched) =>
      spoilers.mind(game, watched, () => show(() => createMatchViewer(surroundings, game, watched))),
  };
}
