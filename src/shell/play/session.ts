import { type ReadonlySignal, signal } from "@preact/signals";
import { isOver } from "../../core/play.ts";
import { lengthOf } from "../../core/replay.ts";
import type { Action } from "../../core/rules.ts";
import { isPractice, noteHelp } from "../../core/run.ts";
import type { Game } from "../../platform/game.ts";
import { endingText } from "../../platform/text/game-text.ts";
import { today } from "../data/calendar.ts";
import { type Finish, finishRun, type RunKeeping } from "../data/finish.ts";
import { modeFor } from "../data/modes.ts";
import type { Save } from "../data/saves.ts";
import { dailyText } from "../text/daily.ts";
import { text } from "../text/en.ts";
import { loopFor } from "./director.ts";
import { createLiveRun, type LiveRun } from "./live-run.ts";
import { rivalScores } from "./rival.ts";
import { createSessionInput, type SessionInput } from "./session-input.ts";
import { COUNTDOWN_BEEP, NEW_BEST_FANFARE } from "./sounds.ts";
import { createStage, type Moves, type Stage } from "./stage.ts";
import type { Surroundings } from "./surroundings.ts";
import { createTransport, type Transport } from "./transport.ts";

/** In steps after the end: the card waits for the scene to come to rest, and the scene is then given a little longer. */
const CARD_EARLIEST = 20;
const CARD_LATEST = 130;
const SCENE_LATEST = 300;

export interface SessionStart {
  game: Game;
  save: Save;
  restart(): void;
  /** May ask the player first: another tab can have changed what going on would cost. */
  beforeResuming(proceed: () => void): void;
  notify(text: string): void;
  /** Whether something lies over the run and takes its input, such as a dialog. */
  isCovered(): boolean;
}

/** A run being played. */
export interface Session extends Pick<Transport, "phase" | "countdown"> {
  stage: Stage;
  liveRun: LiveRun;
  input: SessionInput;
  start: Save;
  /** In a challenge, how far the player is ahead of the rival at the same point of the run. */
  lead: ReadonlySignal<number | undefined>;
  finish: ReadonlySignal<Finish | undefined>;
  pause(): void;
  resume(): void;
  canUndo(): boolean;
  undo(count: number): boolean;
  dispose(): void;
}

export function createSession(
  surroundings: Surroundings,
  keeping: RunKeeping,
  { game, save: start, restart, beforeResuming, notify, isCovered }: SessionStart,
): Session {
  const { settings, speaker } = surroundings;
  const mode = modeFor(game, start.run.options);
  const { rules } = mode;
  const rivalScoreAt = start.rival && rivalScores(rules, start.rival);
  const liveRun = createLiveRun(keeping.saves, rules, start);
  const lead = signal<number>();
  const finish = signal<Finish>();
  let stepsSinceEnd = 0;

  const transport = createTransport((phase, countdown) => {
    if (countdown > 0) speaker.play(COUNTDOWN_BEEP);
    loop.speed = rules.tick ? settings.current.value.speedPercent / 100 : 1;
    stage.feedback.setMusicOn(phase === "playing" && countdown === 0 && !finish.value);
    loop.wake();
  });
  const { phase, countdown } = transport;

  /** The result is recorded at once, before the scene has shown the end, so that closing the page cannot lose it. */
  function recordFinish(): void {
    finish.value = finishRun(keeping, mode, liveRun.play, new Date());
    stepsSinceEnd = 0;
    stage.feedback.setMusicOn(false);
    const { score, ending } = rules.status(liveRun.play.state);
    if (ending) surroundings.announce(text.play.ended({ ending: endingText(game.text, ending), score }));
  }

  function takeStock(): void {
    const { run, state } = liveRun.play;
    if (rivalScoreAt) lead.value = rules.status(state).score - rivalScoreAt(lengthOf(rules, run));
    if (!finish.value && isOver(liveRun.play)) recordFinish();
  }

  function showCard(): void {
    if (phase.value === "over") return;
    if (finish.value?.isNewBest) speaker.play(NEW_BEST_FANFARE);
    transport.enter("over");
  }

  function show(events: unknown[] | undefined): boolean {
    if (!events) return false;
    stage.show(events);
    takeStock();
    loop.wake();
    return true;
  }

  function act(action: Action): boolean {
    const events = liveRun.act(action);
    const { run } = liveRun.play;
    // A try that is noted as begun must also be found, whenever the page closes.
    if (events && run.actions.length === 1 && keeping.tries.begin(run, today())) liveRun.save();
    return show(events);
  }

  function playOn(): void {
    transport.play(rules.tick !== undefined && liveRun.play.run.ticks > 0);
    takeStock();
  }

  /** Play after a finish is practice, which would earn a puzzle no stars. So a puzzle is played again instead. */
  const canUndo = (): boolean =>
    mode.undo === true && stage.position.value > 0 && !(finish.value && start.run.kind === "puzzle");

  function undo(count: number): boolean {
    if (!canUndo() || !liveRun.undo(count)) return false;
    finish.value = undefined;
    stage.reset();
    playOn();
    return true;
  }

  const moves: Moves = {
    act,
    restart,
    hints: liveRun.hints,
    rewind: {
      undo: () => undo(1),
      redo: () => show(liveRun.redo()),
      get canUndo() {
        return canUndo();
      },
      get canRedo() {
        return liveRun.undone.value.length > 0;
      },
    },
  };

  function step(): void {
    if (finish.value) {
      stepsSinceEnd++;
      if (stepsSinceEnd >= (stage.isStill() ? CARD_EARLIEST : CARD_LATEST)) showCard();
    } else {
      input.step();
      if (loop.speed < 1) noteHelp(liveRun.play.run, "slow");
      show(liveRun.tick());
    }
    stage.scene.step();
  }

  const loop = loopFor({
    step,
    stages: () => [stage],
    isRunning: () => !transport.isHeld() && !(finish.value && stepsSinceEnd >= SCENE_LATEST),
    needsSteps: () => (finish.value ? phase.value !== "over" : rules.tick !== undefined || input.isHolding()),
  });
  const stage: Stage = createStage(surroundings, { game, moves, play: () => liveRun.play }, loop);

  function pause(): void {
    liveRun.save();
    if (finish.value) showCard();
    else transport.enter("paused");
  }

  function resume(): void {
    if (phase.value === "paused") beforeResuming(takeUp);
  }

  function takeUp(): void {
    if (liveRun.catchUp()) stage.reset();
    const { run } = liveRun.play;
    if (!isPractice(run.help) && (keeping.history.isCounted(run.id) || keeping.tries.isExtra(run))) {
      noteHelp(run, "practice");
      notify(keeping.history.isCounted(run.id) ? text.elsewhere.nowPractice() : dailyText.play.elsewhere());
    }
    playOn();
  }

  const input = createSessionInput(settings, stage, {
    phase,
    pause,
    resume,
    isCovered,
    undo: moves.rewind.undo,
    wake: loop.wake,
  });
  playOn();

  return {
    stage,
    liveRun,
    input,
    start,
    lead,
    phase,
    countdown,
    finish,
    pause,
    resume,
    canUndo,
    undo,
    dispose() {
      transport.dispose();
      loop.stop();
      liveRun.save();
      stage.dispose();
    },
  };
}
