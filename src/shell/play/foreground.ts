import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Run } from "../../core/run.ts";
import { packRun } from "../../core/share-code.ts";
import type { Game } from "../../platform/game.ts";
import type { MatchSession } from "./match/match-session.ts";
import type { MatchViewer } from "./match/match-viewer.ts";
import type { Navigation } from "./navigation.ts";
import type { Question } from "./questions.ts";
import { REVIEW_SCREEN } from "./route.ts";
import type { Session } from "./session.ts";
import { createSetAside } from "./set-aside.ts";
import type { Viewer } from "./viewer.ts";

/** What lies over the screen that the address names, and how it comes off again. */
export interface Foreground {
  /** The run or the match being played, and the replay being watched, which covers it. */
  session: Signal<Session | undefined>;
  match: Signal<MatchSession | undefined>;
  inHand: ReadonlySignal<Session | MatchSession | undefined>;
  viewer: Signal<Viewer | MatchViewer | undefined>;
  question: Signal<Question | undefined>;
  dismiss(): void;
  stopWatching(): void;
  /** Leaves the run, which stays saved, and uncovers the screen beneath. */
  leave(): void;
  /** For `Navigation.catchBack`. */
  stepBack(): boolean;
  /** Goes to a run's review. The card or replay that is on show waits for Back. */
  review(game: Game, run: Run): Promise<void>;
  pause(): void;
}

export function createForeground(navigation: Navigation): Foreground {
  const session = signal<Session>();
  const match = signal<MatchSession>();
  const inHand = computed(() => session.value ?? match.value);
  const viewer = signal<Viewer | MatchViewer>();
  const question = signal<Question>();

  function dismiss(): void {
    question.value = undefined;
  }

  function stopWatching(): void {
    viewer.value?.dispose();
    viewer.value = undefined;
  }

  function leave(): void {
    stopWatching();
    inHand.value?.dispose();
    session.value = undefined;
    match.value = undefined;
    dismiss();
  }

  /** Back closes a replay, or leaves a match or a run that has a screen of its own to return to. */
  function stepBack(): boolean {
    const hasScreenBeneath = match.value !== undefined || session.value?.start.from !== undefined;
    if (viewer.value) {
      dismiss();
      stopWatching();
      if (hasScreenBeneath) navigation.catchBack(stepBack);
      return true;
    }
    if (hasScreenBeneath) leave();
    return hasScreenBeneath;
  }

  const setAside = createSetAside([session, viewer]);
  navigation.route.subscribe((route) => {
    leave();
    setAside.arrive(route);
    if (viewer.value || session.value?.start.from) navigation.catchBack(stepBack);
  });

  return {
    session,
    match,
    inHand,
    viewer,
    question,
    dismiss,
    stopWatching,
    leave,
    stepBack,
    async review(game, run) {
      const here = navigation.route.value;
      const code = await packRun(run);
      if (navigation.route.value !== here) return;
      viewer.value?.pause();
      setAside.keep(here);
      navigation.go({ game: game.id, screen: REVIEW_SCREEN, code });
    },
    pause() {
      inHand.value?.pause();
      viewer.value?.pause();
    },
  };
}
